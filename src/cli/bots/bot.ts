import { randomInt } from 'node:crypto';
import type { AnyBotGame } from '../../bots/bot-game';
import { numeral, say } from '../../core/language/phrase';
import { excerpt, Refusal } from '../../core/refusal';
import { visibleJson } from '../../core/text/invisible';
import { BOT_GAME_IDS, type BotGameId } from '../../rooms/protocol/bots';
import {
  integerFlag,
  NOT_ALL_RIGHT,
  oneOf,
  programOf,
  secondsFlag,
  type Call,
  type Command,
} from '../command';
import { shownName, STANDARD_STREAM } from '../files';
import { printLine, writeOutput } from '../output';
import { exitOnSignals } from '../programs/program';
import { BotRunner } from './bot-runner';
import { playGames, type Forfeit, type Results } from './play-games';
import { replayFile } from './replay-file';
import { forfeitText, reportJson, reportTable } from './report';

const GAMES = { min: 1, max: 1_000_000 };
const THINKING_TIME = { min: 0, max: 10_000 };
const USUAL_SECONDS = 2;
/** A broken bot forfeits every game in the same way, so only the first few are shown. */
const FORFEITS_SHOWN = 5;

export function botGameOf({ operands }: Call): BotGameId {
  const name = operands.at(0);
  if (name === undefined) throw new Refusal(say('bot.gameMissing'));
  return oneOf('bot', name, BOT_GAME_IDS);
}

function refuseFlags({ flags }: Call, names: string[], other: string): void {
  const flag = names.find((name) => name in flags);
  if (flag) throw new Refusal(say('command.notTogether', { flag: `--${flag}`, other }));
}

/** Tells of each forfeit as it happens. A terminal also gets a count of the games, on a line that is written over. */
function progressPrinter({ flags, translate }: Call, games: number) {
  let forfeits = 0;
  return (number: number, forfeit?: Forfeit) => {
    const { stderr } = process;
    if (stderr.isTTY) stderr.write('\r\x1b[K');
    if (forfeit && ++forfeits <= FORFEITS_SHOWN && !('json' in flags))
      console.error(translate(forfeitText(forfeit)));
    if (stderr.isTTY && number < games) stderr.write(`${number}/${games} `);
  };
}

async function saveReplay(
  call: Call,
  id: BotGameId,
  kind: AnyBotGame,
  bot: string,
  { forReplay }: Results,
) {
  const { flags, translate } = call;
  if (!flags.replay || !forReplay) return;
  const { game, number, seed, fault } = forReplay;
  const about = {
    bot: excerpt(bot, 60),
    seed: excerpt(seed, 60),
    fault: fault && translate(fault),
  };
  writeOutput(call, { path: flags.replay, content: await replayFile(id, kind, game, about) });
  console.error(translate(say('bot.wroteReplay', { game: number, name: shownName(flags.replay) })));
}

async function playAndReport(call: Call, id: BotGameId, kind: AnyBotGame, runner: BotRunner) {
  const { flags, translate } = call;
  if ('name' in flags)
    throw new Refusal(say('command.onlyWith', { flag: '--name', other: '--join' }));
  if (flags.replay === STANDARD_STREAM)
    throw new Refusal(say('command.valueMissing', { flag: '--replay' }));
  const games = flags.games ? integerFlag('games', flags.games, GAMES) : kind.usualGames;
  const level = kind.levels && oneOf('--level', flags.level ?? kind.levels[0], kind.levels);
  // A seed that we choose is short, because the student may want to type it again.
  const seed = flags.seed ?? String(1000 * randomInt(1, 1_000_000));
  const results = await playGames(kind, runner, {
    games,
    seed,
    level,
    onGame: progressPrinter(call, games),
  });
  const { forfeits, turns } = results;
  const perMove = runner.waited / Math.max(1, turns);
  if ('json' in flags) {
    const head = { game: id, level, seed, bot: runner.name, millisecondsPerMove: perMove };
    printLine(visibleJson({ ...head, ...reportJson(results, translate) }));
  } else {
    const summary = { games: results.games, seed: excerpt(seed, 60), forfeits: forfeits.length };
    const lines = [
      reportTable(results, runner.name, translate),
      '',
      translate(say('bot.summary', summary)),
      ...(turns > 0 ? [translate(say('bot.pace', { milliseconds: numeral(perMove, 2) }))] : []),
    ];
    printLine(lines.join('\n'));
  }
  for (const note of results.notes) console.error(translate(note));
  await saveReplay(call, id, kind, runner.name, results);
  return forfeits.length > 0 ? NOT_ALL_RIGHT : 0;
}

export const bot: Command = {
  help: say('command.botHelp'),
  flags: ['games', 'seed', 'level', 'replay', 'timeout', 'think', 'join', 'name'],
  switches: ['json', 'force'],
  operands: 1,
  runsProgram: true,
  async run(call) {
    const { flags } = call;
    const id = botGameOf(call);
    const command = programOf(call);
    const { BOT_GAMES } = await import(/* webpackChunkName: "bots" */ '../../bots/games');
    const kind = BOT_GAMES[id];
    refuseFlags(
      call,
      [...(kind.levels ? [] : ['level']), ...(id === 'tetris' ? [] : ['think'])],
      `bot ${id}`,
    );
    const runner = new BotRunner(kind, {
      command,
      seconds: secondsFlag(call, 'timeout', USUAL_SECONDS),
      thinkingTime: integerFlag('think', flags.think ?? '0', THINKING_TIME),
    });
    try {
      if (!flags.join) {
        exitOnSignals();
        return await playAndReport(call, id, kind, runner);
      }
      refuseFlags(call, ['games', 'seed', 'level', 'replay', 'json'], '--join');
      const { joinRoom } = await import(/* webpackChunkName: "bot-rooms" */ './join-room');
      return await joinRoom(call, id, kind, runner);
    } finally {
      await runner.quit();
    }
  },
};
