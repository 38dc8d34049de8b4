import { signal, useSignal } from '@preact/signals';
import { useMemo } from 'preact/hooks';
import { range } from '../../../core/geometry';
import { numeral, say, verbatim } from '../../../core/language/phrase';
import { Refusal } from '../../../core/refusal';
import { svgUrl } from '../../../platform/brush';
import { freshSeed } from '../../../platform/device';
import { download } from '../../../platform/files';
import { t } from '../../../platform/language';
import { Button } from '../../../ui/buttons';
import { closeDialog, openDialog } from '../../../ui/dialog';
import { Choice, Switch } from '../../../ui/fields';
import { NumberField } from '../../../ui/number-field';
import { Form, Note } from '../../../ui/layout';
import { tryAsync } from '../../../ui/notice';
import { breadthFirst } from '../rules/solving/breadth-first';
import { LARGEST_SIDE, type Maze } from '../rules/maze';
import { svgOf } from '../rules/print/drawing';
import { gridDrawing } from '../rules/print/grid-drawing';
import {
  LEVELS,
  PDF_FILE,
  SHAPES,
  SHEETS,
  USUAL_LEVEL,
  type Paper,
  type Shape,
} from '../rules/print/options';
import { worksheets } from '../rules/print/worksheet';
import './maze.css';

interface Order {
  shape: Shape | 'own';
  level: number;
  count: number;
  hasKey: boolean;
  paper: Paper;
}

const order = signal<Order>({
  shape: 'square',
  level: USUAL_LEVEL,
  count: 1,
  hasKey: true,
  paper: 'a4',
});
const change = (changes: Partial<Order>) => (order.value = { ...order.value, ...changes });

const PAPER_NAMES = [
  ['a4', verbatim('A4')],
  ['letter', verbatim('Letter')],
] as const;

const loadWriter = () =>
  import(/* webpackChunkName: "pdf" */ '../rules/print/pdf').catch(() => {
    throw new Refusal(say('app.loadFailed'));
  });

function Worksheets({ maze }: { maze?: Maze }) {
  const fits = maze && Math.max(maze.width, maze.height) <= LARGEST_SIDE.paper;
  const shapes = [...SHAPES, ...(fits ? (['own'] as const) : [])];
  const { level, count, hasKey, paper } = order.value;
  const shape = shapes.includes(order.value.shape) ? order.value.shape : 'square';
  const seed = useMemo(() => String(freshSeed()), []);
  const isBusy = useSignal(false);
  const drawingsOf = (sheets: number) =>
    shape === 'own'
      ? maze
        ? [gridDrawing(maze, breadthFirst(maze))]
        : []
      : worksheets({ shape, level, seed, count: sheets });
  const preview = useMemo(() => svgUrl(svgOf(drawingsOf(1)[0])), [shape, level]);
  const save = async () => {
    isBusy.value = true;
    await tryAsync(async () => {
      const { pdfOf } = await loadWriter();
      const printing = {
        drawings: drawingsOf(count),
        level: shape === 'own' ? undefined : level,
        hasKey,
        paper,
        translate: t,
      };
      download(PDF_FILE, await pdfOf(printing));
    });
    closeDialog();
  };
  return (
    <Form onSubmit={() => void save()}>
      <img class="sheet-preview" src={preview} alt="" />
      <Choice
        label={say('maze.print.shape')}
        value={shape}
        options={shapes.map((each) => [each, say(`maze.print.shape.${each}`)] as const)}
        onChange={(chosen) => change({ shape: chosen })}
      />
      {shape !== 'own' && (
        <>
          <Note text={say('maze.print.level')} />
          <Choice
            label={say('common.level')}
            value={level}
            options={range(LEVELS.max).map((index) => [index + 1, numeral(index + 1)] as const)}
            onChange={(chosen) => change({ level: chosen })}
          />
          <NumberField
            label={say('maze.print.count')}
            value={count}
            range={SHEETS}
            onChange={(chosen) => change({ count: chosen })}
          />
        </>
      )}
      <Switch
        label={say('maze.print.key')}
        value={hasKey}
        onChange={(on) => change({ hasKey: on })}
      />
      <Choice
        label={say('maze.print.paper')}
        value={paper}
        options={PAPER_NAMES}
        onChange={(chosen) => change({ paper: chosen })}
      />
      <Button
        label={say('common.download', { name: PDF_FILE })}
        icon="download"
        primary
        disabled={isBusy.value}
      />
    </Form>
  );
}

export const openWorksheets = (maze?: Maze) =>
  openDialog(say('maze.print.title'), () => <Worksheets maze={maze} />);
