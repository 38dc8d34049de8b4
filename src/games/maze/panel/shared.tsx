import { useSignal } from '@preact/signals';
import { say as words } from '../../../core/messages';
import { verbatim, type Phrase } from '../../../core/phrase';
import { freshSeed } from '../../../platform/device';
import { download, downloadCanvas } from '../../../platform/files';
import { Kept } from '../../../platform/storage';
import type { Viewport } from '../../../stage/viewport';
import { Busy } from '../../../ui/busy';
import { Button } from '../../../ui/buttons';
import { NumberField, Switch } from '../../../ui/fields';
import { OpenButtons } from '../../../ui/files';
import { handovers } from '../../../ui/handover';
import { Row, Section, Stat } from '../../../ui/layout';
import { common } from '../../../ui/messages';
import { warn } from '../../../ui/notice';
import { FitButton } from '../../../ui/zoom';
import { breadthFirst } from '../rules/breadth-first';
import { setupFormat, SIDE } from '../rules/formats';
import type { Recipe } from '../rules/generate';
import type { Maze } from '../rules/maze';
import { svgOf, wallsPath, wayPath } from '../rules/svg';
import { MAZE_FILE, noWay, SOLUTION_FILE, writeMaze } from '../rules/write';
import { say } from './messages';
import type { Work } from './work';

export const { handOver, onHandover } = handovers<Maze, 'solve' | 'draw'>('maze');

export const VIEW_KEYS: [string, Phrase][] = [
  ['+ − 0', common.zoomKeys],
  ['Shift ← → ↑ ↓', common.panKeys],
];

const FIRST_SIZE = innerWidth > innerHeight ? { width: 41, height: 27 } : { width: 21, height: 29 };

export const setup = new Kept(setupFormat, () => ({
  fog: false,
  solvers: ['astar' as const],
  recipe: {
    ...FIRST_SIZE,
    generator: 'backtracker' as const,
    seed: String(freshSeed()),
    loops: 0,
    density: 35,
  },
}));

export const changeRecipe = (changes: Partial<Recipe>) =>
  setup.patch({ recipe: { ...setup.value.recipe, ...changes } });

export const sharing = (maze: () => Maze, opensIn?: string) => () => () => ({
  name: MAZE_FILE,
  content: writeMaze(maze()),
  opensIn,
});

export function SizeFields() {
  const { width, height } = setup.value.recipe;
  return (
    <Row>
      <NumberField
        label={words.width}
        range={SIDE}
        value={width}
        onChange={(value) => changeRecipe({ width: value })}
      />
      <NumberField
        label={words.height}
        range={SIDE}
        value={height}
        onChange={(value) => changeRecipe({ height: value })}
      />
    </Row>
  );
}

export function SizeStat({ maze }: { maze: Maze }) {
  return <Stat name="size" label={say.size} value={`${maze.width}×${maze.height}`} />;
}

export function Overlay({ work, viewport }: { work: Work; viewport: Viewport }) {
  return (
    <>
      <Busy work={work} />
      <FitButton viewport={viewport} />
    </>
  );
}

function downloadPng(maze: Maze, path?: Int32Array): void {
  const scale = Math.max(2, Math.floor(1600 / Math.max(maze.width, maze.height)));
  downloadCanvas(
    'labirent.png',
    { width: maze.width * scale, height: maze.height * scale },
    (brush) => {
      brush.scale(scale, scale);
      Object.assign(brush, { fillStyle: '#ffffff', strokeStyle: '#1e2b52' }).fillRect(
        0,
        0,
        maze.width,
        maze.height,
      );
      brush.stroke(new Path2D(wallsPath(maze)));
      if (path)
        Object.assign(brush, {
          strokeStyle: '#dc2626',
          lineWidth: scale > 3 ? 0.4 : 1,
          lineCap: 'round',
        }).stroke(new Path2D(wayPath(maze, path)));
    },
  );
}

interface FilesProps {
  maze: Maze;
  /** The way to save. Without it, a shortest one. */
  path?: Int32Array;
  opens?: boolean;
  sendsTo: ('solve' | 'draw')[];
}

export function FilesSection({ maze, path, opens, sendsTo }: FilesProps) {
  const solved = useSignal(false);
  const way = () => path ?? breadthFirst(maze);
  const saveSolution = () => {
    const found = way();
    if (found) download(SOLUTION_FILE, writeMaze(maze, found));
    else warn(noWay(maze));
  };
  return (
    <Section title={common.files}>
      <Row>
        {sendsTo.map((mode) => (
          <Button
            key={mode}
            label={mode === 'solve' ? say.toSolve : say.toDraw}
            onClick={() => handOver(mode, maze)}
          />
        ))}
      </Row>
      {opens && <OpenButtons />}
      <Button
        label={common.download({ name: MAZE_FILE })}
        icon="download"
        onClick={() => download(MAZE_FILE, writeMaze(maze))}
      />
      <Button
        label={common.download({ name: SOLUTION_FILE })}
        icon="download"
        onClick={saveSolution}
      />
      <Switch
        label={say.withSolution}
        value={solved.value}
        onChange={(on) => (solved.value = on)}
      />
      <Row>
        <Button
          label={verbatim('PNG')}
          icon="download"
          onClick={() => downloadPng(maze, solved.value ? way() : undefined)}
        />
        <Button
          label={say.printable}
          icon="download"
          onClick={() => download('labirent.svg', svgOf(maze, solved.value ? way() : undefined))}
        />
      </Row>
    </Section>
  );
}
