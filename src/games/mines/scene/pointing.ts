import type { Signal } from '@preact/signals';
import { distance } from '../../../core/geometry';
import { vibrate } from '../../../platform/device';
import { press, type BoardDrag } from '../../../stage/gestures';
import { LEFT, MIDDLE, RIGHT, type Pointer } from '../../../stage/pointers';
import { neighbourTable, type Cell } from '../rules/board/board';
import { OPEN, type Field, type Move } from '../rules/board/field';
import type { Grid } from './grid';

/** On a board that can pan, a finger that moves further than this many pixels starts to pan it. */
const FINGER_SLIP = 18;

export interface PointingOptions {
  grid: Grid;
  field: Field;
  /** The cells that are shown pushed in. */
  pressed: Signal<readonly Cell[]>;
  chords: boolean;
  flagsOnTap?: boolean;
  holdTime: number;
  play: (move: Move) => void;
}

function preview(
  { field, pressed, chords }: PointingOptions,
  cell: Cell | undefined,
  chording = false,
): void {
  if (cell === undefined) pressed.value = [];
  else
    pressed.value =
      chords && (chording || field.marks[cell] === OPEN)
        ? [cell, ...neighbourTable(field.board)[cell]]
        : [cell];
}

function followFinger(options: PointingOptions, start: Pointer, cell: Cell): BoardDrag {
  const { grid, field, flagsOnTap, holdTime, play } = options;
  const isOpen = field.marks[cell] === OPEN;
  const isSwapped = flagsOnTap && !isOpen;
  const short = isSwapped ? 'flag' : 'open';
  const long = isSwapped ? 'open' : 'flag';
  if (short === 'open') preview(options, cell);
  const longPress = () => {
    vibrate();
    play({ kind: long, cell });
  };
  const forgives = (at: Pointer) =>
    grid.cellAt(at) === cell && (grid.viewport.isFitted || distance(at, start) <= FINGER_SLIP);
  const drag = press(start, {
    tap: () => play({ kind: short, cell }),
    done: () => preview(options, undefined),
    longPress: isOpen ? undefined : longPress,
    holdTime,
    forgives,
  });
  return { ...drag, forgives };
}

/** A cell opens on release, so a press can still be taken back by moving off the board. */
function followMouse(options: PointingOptions, start: Pointer, first: Cell): BoardDrag {
  const { grid, chords, play } = options;
  const wantsChord = ({ buttons }: Pointer) =>
    chords && (buttons === MIDDLE || buttons === (LEFT | RIGHT));
  let kind: Move['kind'] | undefined = start.buttons === LEFT ? 'open' : undefined;
  const release = (at: Pointer) => {
    const cell = grid.cellAt(at);
    preview(options, undefined);
    if (kind && cell !== undefined) play({ kind, cell });
    kind = undefined;
  };
  const move = (at: Pointer) => {
    if (wantsChord(at)) kind = 'chord';
    else if (kind === 'chord') release(at);
    if (kind) preview(options, grid.cellAt(at), kind === 'chord');
  };
  if (start.buttons === RIGHT && options.field.marks[first] !== OPEN)
    play({ kind: 'flag', cell: first });
  move(start);
  return {
    move,
    end: release,
    cancel: () => preview(options, undefined),
    forgives: (at) => grid.cellAt(at) === first,
  };
}

export function beginPointing(options: PointingOptions, start: Pointer): BoardDrag | undefined {
  const cell = options.grid.cellAt(start);
  if (cell === undefined || options.field.phase !== 'playing') return undefined;
  return (start.touch ? followFinger : followMouse)(options, start, cell);
}
