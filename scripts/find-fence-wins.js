// Lets the bot search for the wins that the tests play again, and stores their walls.
// A stored win that still works is kept, since it also shows that old replays come out the same.
import { readFileSync, writeFileSync } from 'node:fs';
import { LEVELS } from '../src/games/balls/rules/levels/levels';
import { seek } from '../src/games/balls/rules/levels/rerun';
import { levelOf, phaseOf } from '../src/games/balls/rules/levels/round';
import { playLevel, SKILLS } from '../src/testing/fence-bot';

const FILE = 'src/testing/fence-wins.json';
const MOST_SEEDS = 500;

const KINDS = {
  'three stars': { skill: 'expert', losesLife: false, reachesTarget: true },
  'two stars, below the target': { skill: 'regular', losesLife: false, reachesTarget: false },
  'two stars, a life lost': { skill: 'regular', losesLife: true, reachesTarget: true },
  'one star': { skill: 'newcomer', losesLife: true, reachesTarget: false },
};

const isOfKind = (round, kind) =>
  phaseOf(round) === 'cleared' &&
  round.broken > 0 === KINDS[kind].losesLife &&
  round.score >= levelOf(round).target === KINDS[kind].reachesTarget;

const stored = JSON.parse(readFileSync(FILE, 'utf8'));

function findWin(number, kind) {
  const known = stored.find((win) => win.number === number && win.kind === kind);
  if (known) {
    const round = seek(known, known.steps);
    if (isOfKind(round, kind) && round.score === known.score) return known;
  }
  for (let seed = 0; seed < MOST_SEEDS; seed++) {
    const round = playLevel(number, SKILLS[KINDS[kind].skill], seed);
    if (isOfKind(round, kind)) return { number, kind, score: round.score, ...round.log };
  }
  throw new Error(`Level ${number}: none of ${MOST_SEEDS} seeds gives a win with ${kind}.`);
}

// Level 3 is the first that is usually cleared below its target, so it has every kind of win.
const wins = LEVELS.flatMap(({ number }) =>
  (number === 3 ? Object.keys(KINDS) : ['three stars']).map((kind) => findWin(number, kind)),
);
writeFileSync(FILE, `${JSON.stringify(wins)}\n`);
