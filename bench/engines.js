// Replays recorded games of every type, and makes seeded deals, in three JavaScript engines. All hashes must agree.
import { execFileSync, spawnSync } from 'node:child_process';
import { build } from 'esbuild';
import { Random } from '../src/core/random';
import { bots } from '../src/testing/bots/all';
import { playGame } from '../src/testing/bots/play';
import { finish, heading, quick, report, times } from './report';

const GAMES = quick ? 3 : 30;
const DEALS = quick ? 2 : 20;
const BUNDLE = 'node_modules/.cache/run/engine-hashes.js';

/** Each engine's shell, and the Debian package that has it. */
const ENGINES = {
  V8: { shell: process.execPath },
  JavaScriptCore: { shell: process.env.JSC ?? 'jsc', package: 'libjavascriptcoregtk-4.0-bin' },
  SpiderMonkey: { shell: process.env.SPIDERMONKEY ?? 'js102', package: 'libmozjs-102-dev' },
};

for (const [name, engine] of Object.entries(ENGINES))
  if (spawnSync(engine.shell, ['-e', '0']).error) {
    console.error(
      `${name}'s shell "${engine.shell}" is missing. Debian has it in ${engine.package}.`,
    );
    process.exit(2);
  }

let moves = 0;
function record(bot, seed) {
  const game = playGame(bot, Random.seeded(`game ${seed}`));
  moves += game.moves.length;
  return bot.type.format.encode(game);
}
const recorded = Object.fromEntries(
  Object.entries(bots).map(([name, bot]) => [name, times(GAMES, (seed) => record(bot, seed))]),
);

await build({
  entryPoints: ['bench/engines/hashes.js'],
  outfile: BUNDLE,
  bundle: true,
  define: { RECORDED: JSON.stringify(recorded), DEALS: String(DEALS) },
});
const [first, ...others] = Object.values(ENGINES).map(({ shell }) =>
  execFileSync(shell, [BUNDLE], { encoding: 'utf8' }).trim().split('\n'),
);
const cases = first.map((line, index) => {
  const [kind, name] = line.split('\t');
  return { kind, name, agrees: others.every((lines) => lines[index] === line) };
});

function reportOn(kind, hasTarget = true) {
  for (const name of new Set(cases.filter((each) => each.kind === kind).map((each) => each.name))) {
    const own = cases.filter((each) => each.kind === kind && each.name === name);
    const agreeing = own.filter(({ agrees }) => agrees).length;
    const isMet = hasTarget ? agreeing === own.length : undefined;
    report(name, `${agreeing} of ${own.length} agree`, 'all', isMet);
  }
}

heading(
  `Games recorded in V8, with ${moves} moves, replayed in ${Object.keys(ENGINES).join(', ')}`,
);
reportOn('game');
heading('Seeded deals');
reportOn('deal');
heading("For comparison, each engine's own Math, which the rules do not use");
reportOn('control', false);
finish('engines');
