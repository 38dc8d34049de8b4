import * as v from 'valibot';
import { range } from '../../../../core/geometry';
import { say } from '../../../../core/language/phrase';
import { count, integerIn, listOfAtMost, numberIn } from '../../../../core/limits';
import type { SavedGame } from '../../../../engine/move-log';
import { resumed } from '../../../../engine/play';
import { plainWorld } from '../../../../physics/stored';
import { bestsFormat, type Bests } from '../../../../storage/bests';
import { defineFormat } from '../../../../storage/format';
import { levelUpgrades } from '../../../../storage/migrations/balls-levels';
import type { Wall } from '../fence/field';
import { fieldSchemas, savedGame, storedLog } from '../fence/stored';
import { BALL_KINDS } from './ball-kinds';
import { GRID, LEVELS, setupOf, type LevelSetup } from './levels';
import type { Round } from './round';
import { levelRules } from './rules';

const CELLS = GRID.columns * GRID.rows;
const field = fieldSchemas(GRID);
const place = numberIn({ min: 0, max: GRID.columns * GRID.cell });

/** A ball's kind is stored under the name `breed`. */
const pennedBall = v.pipe(
  v.object({ x: place, y: place, breed: integerIn({ min: 0, max: BALL_KINDS.length - 1 }) }),
  v.transform(({ x, y, breed }) => ({ x, y, kind: breed })),
);

export const levelFormat = defineFormat<SavedGame<LevelSetup, Round, Wall>>({
  name: 'balls-level',
  upgrades: levelUpgrades,
  schema: v.pipe(
    v.object({
      number: integerIn({ min: 1, max: LEVELS.length }),
      edition: v.optional(v.literal(2)),
      world: v.pipe(
        field.world,
        v.check((world) => range(world.count).every((disc) => world.tag(disc) < BALL_KINDS.length)),
      ),
      filled: v.pipe(
        v.string(),
        v.length(CELLS),
        v.regex(/^[0-4]+$/),
        v.transform((digits) => Uint8Array.from(digits, Number)),
      ),
      growing: field.growing,
      log: v.optional(v.object(field.log)),
      penned: listOfAtMost(CELLS, say('balls.penned'), pennedBall),
      taken: listOfAtMost(CELLS, say('balls.pickups'), count),
      lives: integerIn({ min: 0, max: 9 }),
      score: count,
      broken: count,
      peak: integerIn({ min: 0, max: 100 }),
      slowFor: count,
      chewsFor: count,
      swiftWalls: count,
    }),
    v.check(({ number, edition }) => !edition || LEVELS[number - 1].edition === edition),
    v.transform(({ log, ...position }) => {
      const round: Round = { ...position, grid: GRID, steps: log?.steps ?? 0, events: [] };
      return savedGame(setupOf(round), round, log);
    }),
  ),
  plain(saved) {
    const game = resumed(levelRules, saved);
    const round = game.state;
    return {
      ...setupOf(round),
      world: plainWorld(round.world),
      filled: round.filled.join(''),
      growing: round.growing,
      log: storedLog(game),
      penned: round.penned.map(({ x, y, kind }) => ({ x, y, breed: kind })),
      taken: round.taken,
      lives: round.lives,
      score: round.score,
      broken: round.broken,
      peak: round.peak,
      slowFor: round.slowFor,
      chewsFor: round.chewsFor,
      swiftWalls: round.swiftWalls,
    };
  },
});

export const levelType = { rules: levelRules, format: levelFormat };

export type Progress = Bests<'stars' | 'score'>;

export const progressFormat = bestsFormat('balls-level-progress', { stars: 'most', score: 'most' });
