import type { Signal } from '@preact/signals';
import { buzz } from '../../../platform/device';
import { press, type BoardDrag } from '../../../stage/gestures';
import { LEFT, MIDDLE, RIGHT, type Pointer } from '../../../stage/pointers';
import { neighbourTable, type Cell } from '../rules/board';
import { OPEN, type Field, type Move } from '../rules/field';
import type { Grid } from './grid';

export interface Target {
  grid: Grid;
  field: Field;
  /** The cells that are shown pushed in. */
  pressed: Signal<readonly Cell[]>;
  chords: boolean;
  flagsOnTap?: boolean;
  play: (move: Move) => void;
}

function preview(
  { field, pressed, chords }: Target,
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

function followFinger(target: Target, start: Pointer, cell: Cell): BoardDrag {
  const { field, flagsOnTap, play } = target;
  const isOpen = field.marks[cell] === OPEN;
  const [short, long] =
    flagsOnTap && !isOpen ? (['flag', 'open'] as const) : (['open', 'flag'] as const);
  if (short === 'open') preview(target, cell);
  const longPress = () => {
    buzz();
    play({ kind: long, cell });
  };
  return press(start, {
    tap: () => play({ kind: short, cell }),
    done: () => preview(target, undefined),
    longPress: isOpen ? undefined : longPress,
  });
}

/** A cell opens on release, so a press can still be taken back by moving off the board. */
function followMouse(target: Target, start: Pointer, first: Cell): BoardDrag {
  const { grid, chords, play } = target;
  const wantsChord = ({ buttons }: Pointer) =>
    chords && (buttons === MIDDLE || buttons === (LEFT | RIGHT));
  let kind: Move['kind'] | undefined = start.buttons === LEFT ? 'open' : undefined;
  const release = (at: Pointer) => {
    const cell = grid.cellAt(at);
    preview(target, undefined);
    if (kind && cell !== undefined) play({ kind, cell });
    kind = undefined;
  };
  const move = (at: Pointer) => {
    if (wantsChord(at)) kind = 'chord';
    else if (kind === 'chord') release(at);
    if (kind) preview(target, grid.cellAt(at), kind === 'chord');
  };
  if (start.buttons === RIGHT && target.field.marks[first] !== OPEN)
    play({ kind: 'flag', cell: first });
  move(start);
  return { move, end: release, cancel: () => preview(target, undefined) };
}

export function beginPointing(target: Target, start: Pointer): BoardDrag | undefined {
  const cell = target.grid.cellAt(start);
  if (cell === undefined || target.field.phase !== 'playing') return undefined;
  return (start.touch ? followFinger : followMouse)(target, start, cell);
}
