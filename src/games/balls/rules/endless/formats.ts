import * as v from 'valibot';
import { packBits, unpackBits } from '../../../../core/bytes';
import { count, integerIn } from '../../../../core/limits';
import { randomSchema } from '../../../../core/random';
import type { SavedGame } from '../../../../engine/move-log';
import { resumed } from '../../../../engine/play';
import { plainWorld } from '../../../../physics/stored';
import { bestsFormat } from '../../../../storage/bests';
import { defineFormat } from '../../../../storage/format';
import {
  endlessRecordsUpgrades,
  endlessUpgrades,
} from '../../../../storage/migrations/balls-endless';
import type { Wall } from '../fence/field';
import { fieldSchemas, savedGame, storedLog } from '../fence/stored';
import {
  DAILY_LEVEL,
  endlessRules,
  GRID,
  setupFrom,
  type EndlessRun,
  type EndlessSetup,
} from './rules';

const CELLS = GRID.columns * GRID.rows;
const field = fieldSchemas(GRID);

export const endlessFormat = defineFormat<SavedGame<EndlessSetup, EndlessRun, Wall>>({
  name: 'balls-fence',
  upgrades: endlessUpgrades,
  schema: v.pipe(
    v.object({
      world: field.world,
      filled: v.pipe(
        v.string(),
        v.maxLength(CELLS),
        v.transform((bits) => unpackBits(bits, CELLS)),
      ),
      growing: field.growing,
      level: integerIn({ min: 1, max: 400 }),
      lives: count,
      score: count,
      random: randomSchema,
      log: v.optional(
        v.object({
          level: integerIn({ min: 1, max: DAILY_LEVEL }),
          random: randomSchema,
          ...field.log,
        }),
      ),
    }),
    v.transform(({ log, ...position }) => {
      // Without a log the real set-up is not known, so any valid one stands in for it.
      const setup = log ? setupFrom(log.level, log.random) : setupFrom(1, position.random);
      const run: EndlessRun = { ...position, grid: GRID, steps: log?.steps ?? 0, events: [] };
      return savedGame(setup, run, log);
    }),
  ),
  plain(saved) {
    const game = resumed(endlessRules, saved);
    const { world, filled, growing, level, lives, score, random } = game.state;
    const log = storedLog(game);
    return {
      world: plainWorld(world),
      filled: packBits(filled),
      growing,
      level,
      lives,
      score,
      random,
      log: log && { ...game.setup, ...log },
    };
  },
});

export const endlessType = { rules: endlessRules, format: endlessFormat };

/** The table of records has only this row. */
export const RECORDS_ROW = 'endless';

export const endlessRecordsFormat = bestsFormat(
  'balls-fence-records',
  { score: 'most', level: 'most' },
  endlessRecordsUpgrades,
);
