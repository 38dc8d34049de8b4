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
import type { LegendReview } from '../modes/files';
import { breadthFirst } from '../rules/solving/breadth-first';
import { placeOf, type Cell, type Maze } from '../rules/maze';
import { cellsOf, type Grid, type Sign } from '../rules/reading/grid';
import type { Role } from '../rules/reading/given';
import { noWay } from '../rules/files/write';
import { GridPicture } from './grid-picture';
import './maze.css';

type End = 'start' | 'end';

const optionsOf = <Each extends Role>(...roles: Each[]) =>
  roles.map((role) => [role, say(`maze.role.${role}`)] as const);

function nameOf({ kind }: Grid, { symbol }: Sign) {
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
  const { x, y } = placeOf(maze, cell);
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
  const wallSigns = useSignal(reading.walls);
  const ends = useSignal(reading.ends);
  const placing = useSignal<End>(
    reading.ends.start !== undefined && reading.ends.end === undefined ? 'end' : 'start',
  );
  const { start, end } = ends.value;
  const walls = useMemo(() => cellsOf(grid, wallSigns.value), [wallSigns.value]);
  const maze = { ...reading.maze, walls, start: start ?? 0, end: end ?? 0 };
  const hasEnds = start !== undefined && end !== undefined;
  const way = useMemo(() => (hasEnds ? breadthFirst(maze) : undefined), [walls, start, end]);

  const place = (role: End, cell: Cell) => (ends.value = { ...ends.value, [role]: cell });
  const pick = (cell: Cell) => {
    place(placing.value, cell);
    placing.value = placing.value === 'start' ? 'end' : 'start';
  };
  const roleOf = (sign: Sign): Role => {
    if (wallSigns.value.includes(sign)) return 'wall';
    return sign.count > 1
      ? 'open'
      : sign.cell === start
        ? 'start'
        : sign.cell === end
          ? 'end'
          : 'open';
  };
  const assign = (sign: Sign, role: Role) => {
    const former = roleOf(sign);
    const others = wallSigns.value.filter((each) => each !== sign);
    wallSigns.value = role === 'wall' ? [...others, sign] : others;
    if (former === 'start' || former === 'end') ends.value = { ...ends.value, [former]: undefined };
    if (role === 'start' || role === 'end') place(role, sign.cell);
  };
  const outcome = !hasEnds
    ? say(`maze.tapFor.${start === undefined ? 'start' : 'end'}`)
    : way
      ? say('maze.shortestWay', { steps: way.length - 1 })
      : noWay(maze);
  const open = () => {
    closeDialog();
    confirm(maze);
  };
  return (
    <>
      {doubt && <Note text={doubt.text} />}
      <GridPicture grid={grid} maze={maze} way={way} ends={ends.value} onPick={pick} />
      <p role="status">{t(outcome)}</p>
      <Button label={say('maze.useIt')} primary disabled={!hasEnds} onClick={open} />
      <div class="legend">
        {grid.signs.map((sign) => (
          <div key={sign.symbol}>
            <b aria-hidden="true">{t(nameOf(grid, sign))}</b>
            <Choice
              label={nameOf(grid, sign)}
              value={roleOf(sign)}
              options={
                sign.count > 1
                  ? optionsOf<Role>('wall', 'open')
                  : optionsOf<Role>('wall', 'open', 'start', 'end')
              }
              onChange={(role) => assign(sign, role)}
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
