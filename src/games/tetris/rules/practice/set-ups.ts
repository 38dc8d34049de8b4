import type { Landing } from '../play/playfield';
import { EMPTY, type Pieces, type Position } from './position';

/** `count` is the rows of a T-spin, the cells of a patch, or the patches of a chain. */
export interface Goal {
  kind: 'spin' | 'perfect' | 'patch' | 'plain' | 'chain';
  count: number;
}

type Drawn = [goal: Goal['kind'], count: number, queue: string, pile: string];

/** In a pile, `#` is rubble and a digit is a colour. Never change a released set-up, since its stars are stored. */
const DRAWN = {
  tetrominoes: {
    double: ['spin', 2, 'T', '####...... ###...#### ####.#####'],
    roof: ['spin', 2, 'OT', '##......## ###...#### ####.#####'],
    wait: ['spin', 2, 'TLZ', '#......... ###...###. ####.####.'],
    triple: ['spin', 3, 'T', '##........ #......... #.######## #..####### #.########'],
    hook: ['spin', 3, 'TS', '##.####### ##..###### ##.#######'],
    low: ['perfect', 0, 'IJL', '####...... ####......'],
    middle: ['perfect', 0, 'JTL', '###....### ###...#### ###..##### ###...####'],
    tall: ['perfect', 0, 'TIJZO', '##.....### ##....#### ##...##### ##....####'],
  },
  dominoes: {
    patch: ['patch', 8, 'EA', '11..33.. 11..33..'],
    plain: ['plain', 0, '414', '2....... 444..44.'],
    sweep: ['perfect', 0, '2C514', '#.#....# #.##..##'],
    chain: ['chain', 3, '451', '111..1## #44..44# ##5..555'],
  },
} satisfies Record<Pieces, Record<string, Drawn>>;

export type SetUpId = keyof typeof DRAWN.tetrominoes | keyof typeof DRAWN.dominoes;

/** The set-ups, from the easiest to the hardest. */
export const setUpsOf = (pieces: Pieces) => Object.keys(DRAWN[pieces]) as SetUpId[];

export function setUpNamed(id: SetUpId): { goal: Goal; start: Position } {
  const [kind, count, queue, drawing] = { ...DRAWN.tetrominoes, ...DRAWN.dominoes }[id];
  const pile = drawing.replaceAll('#', '8').replaceAll('.', '0').split(' ');
  return { goal: { kind, count }, start: { ...EMPTY, queue, pile } };
}

export function meets({ kind, count }: Goal, { rows, award }: Landing, after: Position): boolean {
  return {
    spin: award.spin === 'full' && rows.length >= count,
    perfect: award.isPerfect,
    patch: award.patches.some((patch) => patch.length >= count),
    plain: award.plainRows > 0,
    chain: after.chain >= count,
  }[kind];
}
