// Lets the bot search for the wins that the tests play again, and stores their walls.
// A stored win that still works is kept, since it also shows that old replays come out the same.
import { readFileSync, writeFileSync } from 'node:fs';
import { Refusal } from '../src/core/refusal';
import { storedLog } from '../src/games/balls/rules/fence/stored';
import { LEVELS } from '../src/games/balls/rules/levels/levels';
import { goalsMet, levelRules } from '../src/games/balls/rules/levels/rules';
import { playLevel, SKILLS } from '../src/testing/fence-bot';
import { playStoredWin } from '../src/testing/fence-wins';

const FILE = 'src/testing/fence-wins.json';
const MOST_SEEDS = 500;

const KINDS = {
  'three stars': { skill: 'expert', losesLife: false, reachesTarget: true },
  'two stars, below the target': { skill: 'regular', losesLife: false, reachesTarget: false },
  'two stars, a life lost': { skill: 'regular', losesLife: true, reachesTarget: true },
  'one star': { skill: 'newcomer', losesLife: true, reachesTarget: false },
};

function isOfKind(round, kind) {
  const [hasAllLives, hasTarget] = goalsMet(round);
  const { losesLife, reachesTarget } = KINDS[kind];
  return (
    levelRules.outcome(round) === 'won' && hasAllLives !== losesLife && hasTarget === reachesTarget
  );
}

function stillWorks(win) {
  try {
    const round = playStoredWin(win).state;
    return isOfKind(round, win.kind) && round.score === win.score;
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}

const stored = JSON.parse(readFileSync(FILE, 'utf8'));

function findWin(number, kind) {
  const known = stored.find((win) => win.number === number && win.kind === kind);
  if (known && stillWorks(known)) return known;
  for (let seed = 0; seed < MOST_SEEDS; seed++) {
    const game = playLevel(number, SKILLS[KINDS[kind].skill], seed);
    if (isOfKind(game.state, kind))
      return { number, kind, score: game.state.score, ...storedLog(game) };
  }
  throw new Error(`Level ${number}: none of ${MOST_SEEDS} seeds gives a win with ${kind}.`);
}

// Level 3 is the first that is usually cleared below its target, so it has every kind of win.
const wins = LEVELS.flatMap(({ number }) =>
  (number === 3 ? Object.keys(KINDS) : ['three stars']).map((kind) => findWin(number, kind)),
);
writeFileSync(FILE, `${JSON.stringify(wins)}\n`);
