import { useSignal } from '@preact/signals';
import { useMemo } from 'preact/hooks';
import { say, verbatim } from '../../../core/language/phrase';
import { excerpt } from '../../../core/refusal';
import { t } from '../../../platform/language';
import { Button } from '../../../ui/buttons';
import { closeDialog, openDialog } from '../../../ui/dialog';
import { Choice } from '../../../ui/fields';
import { NumberField } from '../../../ui/number-field';
import { Note, Row } from '../../../ui/layout';
import type { LegendReview } from '../modes/maze-opener';
import { breadthFirst } from '../rules/solving/breadth-first';
import { positionOf, type Cell, type Maze } from '../rules/maze';
import { cellsOf, type Grid, type Glyph } from '../rules/reading/grid';
import type { Role } from '../rules/reading/overrides';
import { noPathText } from '../rules/solving/no-path';
import { GridPicture } from './grid-picture';
import './maze.css';

type End = 'start' | 'end';

const optionsOf = <Each extends Role>(...roles: Each[]) =>
  roles.map((role) => [role, say(`maze.role.${role}`)] as const);

function nameOf({ kind }: Grid, { symbol }: Glyph) {
  if (kind === 'picture') return say(symbol === ' ' ? 'maze.light' : 'maze.dark');
  return symbol === ' ' ? say('maze.space') : verbatim(excerpt(symbol));
}

function PlaceFields({
  maze,
  cell,
  onChange,
}: {
  maze: Maze;
  cell: Cell;
  onChange: (cell: Cell) => void;
}) {
  const { x, y } = positionOf(maze, cell);
  return (
    <Row>
      <NumberField
        label={verbatim('X')}
        value={x}
        range={{ min: 0, max: maze.width - 1 }}
        onChange={(to) => onChange(cell + to - x)}
      />
      <NumberField
        label={verbatim('Y')}
        value={y}
        range={{ min: 0, max: maze.height - 1 }}
        onChange={(to) => onChange(to * maze.width + x)}
      />
    </Row>
  );
}

function Legend({ reading, confirm }: LegendReview) {
  const { grid, doubt } = reading;
  const wallGlyphs = useSignal(reading.walls);
  const ends = useSignal(reading.ends);
  const placing = useSignal<End>(
    reading.ends.start !== undefined && reading.ends.end === undefined ? 'end' : 'start',
  );
  const { start, end } = ends.value;
  const walls = useMemo(() => cellsOf(grid, wallGlyphs.value), [wallGlyphs.value]);
  const maze = { ...reading.maze, walls, start: start ?? 0, end: end ?? 0 };
  const hasEnds = start !== undefined && end !== undefined;
  const path = useMemo(() => (hasEnds ? breadthFirst(maze) : undefined), [walls, start, end]);

  const place = (role: End, cell: Cell) => (ends.value = { ...ends.value, [role]: cell });
  const pick = (cell: Cell) => {
    place(placing.value, cell);
    placing.value = placing.value === 'start' ? 'end' : 'start';
  };
  const roleOf = (glyph: Glyph): Role => {
    if (wallGlyphs.value.includes(glyph)) return 'wall';
    if (glyph.count > 1) return 'open';
    if (glyph.cell === start) return 'start';
    return glyph.cell === end ? 'end' : 'open';
  };
  const assign = (glyph: Glyph, role: Role) => {
    const former = roleOf(glyph);
    const others = wallGlyphs.value.filter((each) => each !== glyph);
    wallGlyphs.value = role === 'wall' ? [...others, glyph] : others;
    if (former === 'start' || former === 'end') ends.value = { ...ends.value, [former]: undefined };
    if (role === 'start' || role === 'end') place(role, glyph.cell);
  };
  const outcome = !hasEnds
    ? say(`maze.tapFor.${start === undefined ? 'start' : 'end'}`)
    : path
      ? say('maze.shortestWay', { steps: path.length - 1 })
      : noPathText(maze);
  const open = () => {
    closeDialog();
    confirm(maze);
  };
  return (
    <>
      {doubt && <Note text={doubt.text} />}
      <GridPicture grid={grid} maze={maze} path={path} ends={ends.value} onPick={pick} />
      <p role="status">{t(outcome)}</p>
      <Button label={say('maze.useIt')} primary disabled={!hasEnds} onClick={open} />
      <div class="legend">
        {grid.glyphs.map((glyph) => (
          <div key={glyph.symbol}>
            <b aria-hidden="true">{t(nameOf(grid, glyph))}</b>
            <Choice
              label={nameOf(grid, glyph)}
              value={roleOf(glyph)}
              options={
                glyph.count > 1
                  ? optionsOf<Role>('wall', 'open')
                  : optionsOf<Role>('wall', 'open', 'start', 'end')
              }
              onChange={(role) => assign(glyph, role)}
            />
          </div>
        ))}
      </div>
      <Note text={say('maze.tapPlaces')} />
      <Choice
        label={say('maze.tapPlaces')}
        value={placing.value}
        options={optionsOf('start', 'end')}
        onChange={(role) => (placing.value = role)}
      />
      <PlaceFields
        key={placing.value}
        maze={maze}
        cell={maze[placing.value]}
        onChange={(cell) => place(placing.value, cell)}
      />
    </>
  );
}

export const openLegend = (review: LegendReview) =>
  openDialog(say('maze.legend'), () => <Legend {...review} />);
