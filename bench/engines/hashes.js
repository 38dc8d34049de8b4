// Runs inside each JavaScript engine, and prints one line of `kind, name, hash` for each case.
/* global RECORDED, DEALS */
import { printLine } from './shell';
import { range } from '../../src/core/geometry';
import { Random } from '../../src/core/random';
import { checkLog } from '../../src/engine/check-log';
import { stateHash } from '../../src/engine/state-hash';
import { bots } from '../../src/testing/bots/all';

const print = (...fields) => printLine(fields.join('\t'));

for (const [name, bot] of Object.entries(bots)) {
  const { rules, format } = bot.type;
  for (const text of RECORDED[name]) print('game', name, checkLog(rules, format.decode(text)).hash);
  for (const seed of range(DEALS)) {
    const setup = bot.deal(Random.seeded(`deal ${seed}`));
    print('deal', name, stateHash({}, [setup, stateHash(rules, rules.start(setup))]));
  }
}

// These are known to differ between engines, which shows that the comparison can fail.
for (const name of ['sin', 'exp', 'log']) {
  const values = range(10_000).map((index) => Math[name](0.01 + index / 77));
  print('control', `Math.${name}`, stateHash({}, values));
}
