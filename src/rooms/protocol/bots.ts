// Which rounds a student's program can play.
import { CUP, type PIECES, type RoomGameId } from './room-game';

export const BOT_GAME_IDS = ['mines', 'maze', 'tetris'] as const;

export type BotGameId = (typeof BOT_GAME_IDS)[number];

interface Entrant {
  bot?: BotGameId;
}

interface Choices {
  choice: RoomGameId | 'cup';
  pieces: (typeof PIECES)[number];
}

/** A person plays everything. A bot plays only its own game, and the Tetris Bot Protocol knows no dominoes. */
export const canPlay = ({ bot }: Entrant, game: RoomGameId, { pieces }: Choices) =>
  !bot || (game.startsWith(`${bot}-`) && (bot !== 'tetris' || pieces === 'tetrominoes'));

/** The rounds that the host has chosen, without those that none of these players can play. */
export const roundsFor = (players: Entrant[], choices: Choices): RoomGameId[] =>
  (choices.choice === 'cup' ? CUP : [choices.choice]).filter((game) =>
    players.some((player) => canPlay(player, game, choices)),
  );

const FIRST_GAMES = { mines: 'mines-race', maze: 'maze-race', tetris: 'tetris-battle' } as const;

/** The least change to the host's choices that lets this bot play. */
export function choicesFor(bot: BotGameId, { choice, pieces: chosen }: Choices): Choices {
  const pieces = bot === 'tetris' ? 'tetrominoes' : chosen;
  const canStay = roundsFor([{ bot }], { choice, pieces }).length > 0;
  return { choice: canStay ? choice : FIRST_GAMES[bot], pieces };
}
