import { DOMINO_CONFIG, TETROMINO_CONFIG, type ModeConfig } from '../config';
import { sizeKey } from './classic';

const SPRINT = { goal: { rows: 40 } };
const ATTACK = { goal: { time: 120_000 } };

export const DIG_DEPTHS = [10, 18, 100];
const DIG = { goal: { rows: DIG_DEPTHS[0] } };

export const FIRST_LEVELS = [1, 5, 10, 15];

const DOMINO_GRAVITY = [
  900, 760, 640, 540, 450, 380, 330, 290, 255, 225, 200, 180, 160, 145, 130, 118, 106, 95, 85, 75,
  65, 55, 45, 35,
];
const TETROMINO_GRAVITY = [
  1000, 793, 618, 473, 355, 262, 190, 135, 94, 64, 43, 28, 18, 11, 7, 4, 3, 2, 1,
];

export const MODES = {
  marathon: {
    ...DOMINO_CONFIG,
    gravity: DOMINO_GRAVITY,
    clearDelay: 100,
    levelEvery: { time: 30_000 },
    rubble: [
      15_000, 12_000, 10_000, 9000, 8600, 8300, 8000, 7700, 7400, 7100, 6800, 6500, 6200, 5900,
      5600, 5300, 5000, 4600, 4200, 3800, 3400, 3000, 2600, 2200, 1800, 1400, 1000,
    ],
  },
  'domino-sprint': { ...DOMINO_CONFIG, ...SPRINT },
  'domino-attack': {
    ...DOMINO_CONFIG,
    ...ATTACK,
    gravity: DOMINO_GRAVITY,
    levelEvery: { rows: 10 },
  },
  tetromino: {
    ...TETROMINO_CONFIG,
    gravity: TETROMINO_GRAVITY,
    clearDelay: 100,
    levelEvery: { rows: 10 },
  },
  'tetromino-sprint': { ...TETROMINO_CONFIG, ...SPRINT },
  'tetromino-attack': {
    ...TETROMINO_CONFIG,
    ...ATTACK,
    gravity: TETROMINO_GRAVITY,
    levelEvery: { rows: 10 },
  },
  dig: { ...DOMINO_CONFIG, ...DIG, dig: 7 },
  'tetromino-dig': { ...TETROMINO_CONFIG, ...DIG, dig: 9 },
} satisfies Record<string, ModeConfig>;

export type ModeId = keyof typeof MODES;

/** Names a mode by its pieces, scoring and kind of goal. The name stays the same when the mode's numbers are tuned. */
export function kindOf({ pieces, scoring, goal, dig }: ModeConfig): string {
  return [pieces, scoring, Object.keys(goal ?? {}), dig !== undefined].join();
}

/** The mode in which a game with this config was played. */
export const modeOfConfig = (config: ModeConfig) =>
  (Object.keys(MODES) as ModeId[]).find((id) => kindOf(MODES[id]) === kindOf(config)) ?? 'classic';

/** The mode that is played like another, but with these pieces. */
export function withPieces(id: ModeId, pieces: ModeConfig['pieces']): ModeId {
  const { scoring } = pieces === 'dominoes' ? DOMINO_CONFIG : TETROMINO_CONFIG;
  return modeOfConfig({ ...MODES[id], pieces, scoring }) as ModeId;
}

/** The rows to dig through. Returns undefined for any other mode. */
export const depthOf = ({ dig, goal }: ModeConfig) =>
  dig && goal && 'rows' in goal ? goal.rows : undefined;

export const withDepth = (config: ModeConfig, rows?: number): ModeConfig =>
  config.dig && rows && DIG_DEPTHS.includes(rows) ? { ...config, goal: { rows } } : config;

/** The level at which a marathon begins. Returns undefined for any other mode. */
export const firstLevelOf = ({ goal, levelEvery, firstLevel = 1 }: ModeConfig) =>
  levelEvery && !goal ? firstLevel : undefined;

export const withFirstLevel = (config: ModeConfig, firstLevel = 1): ModeConfig =>
  firstLevelOf(config) && firstLevel > 1 && FIRST_LEVELS.includes(firstLevel)
    ? { ...config, firstLevel }
    : config;

/** Every way in which a mode can be set up. */
export function variantsOf(config: ModeConfig): ModeConfig[] {
  if (config.dig) return DIG_DEPTHS.map((rows) => withDepth(config, rows));
  return firstLevelOf(config)
    ? FIRST_LEVELS.map((level) => withFirstLevel(config, level))
    : [config];
}

/**
 * The end of the keys of a mode's records and replays. Each depth of a dig and each size of the school exercise has
 * its own. So has each starting level, because the level multiplies the points.
 */
export function recordKey(id: string, config: ModeConfig): string {
  if (id === 'classic') return `${id}:${sizeKey(config)}`;
  const variant = depthOf(config) ?? config.firstLevel;
  return variant ? `${id}:${variant}` : id;
}
