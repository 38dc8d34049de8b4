import manifest from '../../package.json';
import { say } from '../core/language/phrase';
import { excerpt, Refusal } from '../core/refusal';
import { loadTranslation } from './translation';
import { BAD_INPUT, languageOf, parseFlags, splitAtDashes, type Command } from './command';
import { bot } from './bots/bot';
import { botNew } from './bots/bot-new';
import { host } from './host';
import { mazeNew, mazeSolve } from './maze';
import { mazeCheck } from './maze-check';
import { mazeMark } from './marking/maze-mark';
import { mazeTest } from './marking/maze-test';
import { mazePack } from './maze-pack';
import { mazePrint } from './maze-print';
import { minesPlay } from './mines';
import { minesAnalyse } from './mines-analyse';
import { minesDeal } from './mines-deal';
import { exitWhenOutputFails, printLine } from './output';
import { serve } from './serve';

const COMMANDS: Record<string, Command | undefined> = {
  host,
  'maze new': mazeNew,
  'maze solve': mazeSolve,
  'maze check': mazeCheck,
  'maze pack': mazePack,
  'maze test': mazeTest,
  'maze mark': mazeMark,
  'maze print': mazePrint,
  mines: minesPlay,
  'mines deal': minesDeal,
  'mines analyse': minesAnalyse,
  bot,
  'bot new': botNew,
};

/** `--lang` may also stand before the command's words. */
function splitCommand(args: string[]): { words: string[]; rest: string[] } {
  const lead = args[0] === '--lang' ? 2 : Number(args.at(0)?.startsWith('--lang=') ?? false);
  const two = args.slice(lead, lead + 2);
  const words =
    two.length === 2 && COMMANDS[two.join(' ')]
      ? two
      : two.slice(0, 1).filter((word) => !word.startsWith('-'));
  return { words, rest: [...args.slice(0, lead), ...args.slice(lead + words.length)] };
}

async function main(args: string[]): Promise<number> {
  const translation = await loadTranslation(languageOf(args));
  const { translate } = translation;
  exitWhenOutputFails(translate);
  try {
    const { words, rest } = splitCommand(args);
    const name = words.join(' ');
    const command =
      name === '' ? serve : Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;
    const [own] = splitAtDashes(rest);
    const wantsHelp = own.includes('--help') || own.includes('-h') || name === 'help';
    if (wantsHelp) {
      const related = Object.entries(COMMANDS).flatMap(([key, each]) =>
        each && (key.startsWith(name) || name === 'help') ? [each] : [],
      );
      const shown = name === '' || related.length === 0 ? [serve, ...related] : related;
      printLine(
        [...shown.map((each) => each.help), say('command.commonHelp')].map(translate).join('\n\n'),
      );
      return 0;
    }
    if (name === '' && rest.includes('--version')) {
      printLine(manifest.version);
      return 0;
    }
    if (!command)
      throw new Refusal(
        say('command.unknownCommand', {
          name: excerpt([name, ...rest.slice(0, 1)].join(' ')),
          known: Object.keys(COMMANDS).join(', '),
        }),
      );
    return await command.run(parseFlags(command, rest, translation));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    console.error(translate(error.phrase));
    return BAD_INPUT;
  }
}

void main(process.argv.slice(2)).then((status) => (process.exitCode = status));
