// The short bots that a student begins with. Their files are in the site's folder `starters/`.
import type { BotGameId } from '../rooms/protocol/bots';

export const STARTER_LANGUAGES = ['python', 'javascript'] as const;

export type StarterLanguage = (typeof STARTER_LANGUAGES)[number];

const TOOLS = {
  python: { extension: 'py', interpreter: 'python3' },
  javascript: { extension: 'mjs', interpreter: 'node' },
};

/** A starter's file, and the command that lets it play. `savedAs` is for a file that has been given another name. */
export function starterOf(game: BotGameId, language: StarterLanguage, savedAs?: string) {
  const { extension, interpreter } = TOOLS[language];
  const file = `${game}_bot.${extension}`;
  const command = `recess-arcade bot ${game} --replay replay.json -- ${interpreter} ${savedAs ?? file}`;
  return { file, command };
}
