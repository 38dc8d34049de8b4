import { distance, range } from '../../../core/geometry';
import type { Motion, StageScene } from '../../../stage/scene';
import type { Cell } from '../rules/board/board';
import { FACE } from '../art/faces';
import type { Grid } from './grid';

/** How long each kind of change takes in one cell, in milliseconds. */
export const FLIP_TIME = { open: 300, swap: 150, flag: 260, blast: 340, cheer: 340 };

const RIPPLE = { perCell: 50, longest: 480 };
const CHEER = { perCell: 70, longest: 900 };
const CHAIN = { pause: 200, perMine: 95, longest: 900 };

/** A cell that is changing. All the cells of one move share a tween, and each starts after its own delay. */
export interface Flip {
  cell: Cell;
  kind: keyof typeof FLIP_TIME;
  from: number;
  delay: number;
  wave: Motion;
  /** The milliseconds that the whole wave takes. */
  length: number;
}

type Plan = Omit<Flip, 'wave' | 'length'>;

export interface Change {
  before: number[];
  after: number[];
  origin: Cell;
  /** It is set only if this move ended the game. */
  ending?: 'won' | 'lost';
}

/** It is below 0 before the flip starts, and 1 or more once it is over. */
export const progressOf = ({ wave, length, delay, kind }: Flip) =>
  wave.value === 1 ? 1 : (wave.value * length - delay) / FLIP_TIME[kind];

function kindOf(from: number, to: number, ending: Change['ending']): Flip['kind'] | undefined {
  if (to === FACE.flag && (from !== to || ending === 'won')) return 'flag';
  if (from === to) return ending === 'won' ? 'cheer' : undefined;
  if (ending === 'lost' && (to === FACE.mine || to === FACE.hit)) return 'blast';
  return (from === FACE.hidden || from === FACE.doubt) && to < FACE.hidden ? 'open' : 'swap';
}

/**
 * Starts to flip the cells that a move has changed, outward from the move. Returns the flips in the order of their
 * start.
 */
export function startWave(scene: StageScene, grid: Grid, change: Change): Flip[] {
  const { before, after, ending } = change;
  const origin = grid.placeOf(change.origin);
  const changed = range(after.length)
    .flatMap((cell) => {
      const kind = kindOf(before[cell], after[cell], ending);
      return kind ? [{ cell, kind, far: distance(origin, grid.placeOf(cell)) }] : [];
    })
    .sort((a, b) => a.far - b.far);
  if (changed.length === 0) return [];

  const { perCell, longest } = ending === 'won' ? CHEER : RIPPLE;
  const nearest = changed[0].far;
  const farthest = changed[changed.length - 1].far;
  const pace = Math.min(perCell, longest / (farthest - nearest));
  const mines = changed.filter(({ kind }) => kind === 'blast').length;
  const gap = Math.min(CHAIN.perMine, CHAIN.longest / mines);
  let goneOff = 0;
  const plans = changed
    .map(({ cell, kind, far }): Plan => {
      const isChained = kind === 'blast' && after[cell] !== FACE.hit;
      const delay = isChained ? CHAIN.pause + gap * goneOff++ : pace * (far - nearest);
      return { cell, kind, from: before[cell], delay };
    })
    .sort((a, b) => a.delay - b.delay);
  const length = plans.reduce((end, { delay, kind }) => Math.max(end, delay + FLIP_TIME[kind]), 0);
  const wave = scene.tween(length);
  return plans.map((plan) => ({ ...plan, wave, length }));
}
