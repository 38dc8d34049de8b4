import { looksLikeSave } from '../../../core/format';
import { say } from '../../../core/phrase';
import { usingTouch } from '../../../platform/device';
import { downloadCanvas } from '../../../platform/files';
import { autosave } from '../../../platform/storage';
import { paintBox, paintLine, type Brush } from '../../../stage/brush';
import { identityOf } from '../../../stage/identity';
import { Button, IconButton } from '../../../ui/buttons';
import { Switch } from '../../../ui/fields';
import { OpenButtons } from '../../../ui/files';
import { Section, Stat } from '../../../ui/layout';
import type { Mode } from '../../../ui/mode';
import { tip } from '../../../ui/notice';
import { palette } from '../../../ui/theme';
import { tableFormat } from '../rules/formats';
import type { Stroke } from '../rules/free';
import { wallsFrom } from '../rules/layout';
import { LARGEST_FILE } from '../rules/obd';
import { TABLE } from '../rules/table';
import { paintLayout } from '../scene/layout-art';
import { PlayScene } from '../scene/play-scene';
import { FreeSession } from './free-session';
import { handOver, onHandover } from './handover';
import { openObd } from './open-obd';
import { setup } from './playable';
import { GuideSection, replayNotice, SHOT_KEYS } from './shared';

/** Strokes are painted into the cloth this many at a time, and drawn one by one until then. */
const BATCH = 250;
const PEN_WIDTH = 2;
const PNG_SCALE = 3;

const session = new FreeSession();
onHandover('free', (layout) => session.use(layout));

const inkOf = (turtle: number) => palette.value.crayons[turtle % palette.value.crayons.length];
const paintedCount = () => BATCH * Math.floor(session.table.strokes.length / BATCH);

function paintStrokes(brush: Brush, strokes: Stroke[]): void {
  for (const stroke of strokes)
    paintLine(brush, stroke.slice(0, 4), { stroke: inkOf(stroke[4]), width: PEN_WIDTH });
}

function savePicture(): void {
  session.liftPens();
  downloadCanvas(
    'turtle-drawing.png',
    { width: TABLE.width * PNG_SCALE, height: TABLE.height * PNG_SCALE },
    (brush) => {
      brush.setTransform(PNG_SCALE, 0, 0, -PNG_SCALE, -TABLE.x * PNG_SCALE, -TABLE.y * PNG_SCALE);
      paintBox(brush, TABLE, 0, { fill: palette.value.card });
      paintLayout(brush, session.simulation.layout);
      paintStrokes(brush, session.table.strokes);
    },
  );
}

function scene(): PlayScene {
  return new PlayScene(session, {
    open: () => autosave(() => session.saved.save()),
    shortcuts: () => ({ n: () => session.addAnywhere(), w: () => session.watchLast() }),
    cloth: () => ({
      look: `${identityOf(session.table.strokes)} ${paintedCount()}`,
      paint: (brush) => paintStrokes(brush, session.table.strokes.slice(0, paintedCount())),
    }),
    draw(_, layer, view) {
      const { strokes, pens, simulation } = session.table;
      const unfinished = setup.value.pen
        ? simulation.lie.map(({ x, y }, turtle): Stroke => [
            pens[turtle].x,
            pens[turtle].y,
            x,
            y,
            turtle,
          ])
        : [];
      for (const [x, y, toX, toY, turtle] of [...strokes.slice(paintedCount()), ...unfinished]) {
        layer.line([view.toScreen({ x, y }), view.toScreen({ x: toX, y: toY })], {
          stroke: inkOf(turtle),
          width: PEN_WIDTH * view.scale,
        });
      }
    },
  });
}

export const mode: Mode = {
  scene,
  status: () =>
    replayNotice(session) ??
    tip(usingTouch.value ? say('billiards.classicTipTouch') : say('billiards.classicTipMouse')),
  Score: () => <Stat name="turtles" label={say('billiards.turtles')} value={session.turtlesLeft} />,
  Actions: () => (
    <>
      <IconButton
        label={say('billiards.addTurtle')}
        icon="plus"
        onClick={() => session.addAnywhere()}
      />
      <IconButton
        label={say('billiards.slowReplay')}
        icon="slow"
        disabled={!session.lastShot.value}
        onClick={() => session.watchLast()}
      />
    </>
  ),
  Panel: () => (
    <>
      <Section title={say('billiards.drawing')}>
        <Switch
          label={say('billiards.pen')}
          value={setup.value.pen}
          onChange={(pen) => session.setPen(pen)}
        />
        <Switch
          label={say('billiards.classicRule')}
          value={session.simulation.chance !== undefined}
          onChange={(on) => session.setClassicRule(on)}
        />
        <Button
          label={say('common.download', { name: 'PNG' })}
          icon="download"
          onClick={savePicture}
        />
        <Button label={say('billiards.wipe')} icon="trash" onClick={() => session.wipe()} />
      </Section>
      <Section title={say('billiards.table')}>
        <Button
          label={say('billiards.clearTable')}
          icon="again"
          onClick={() => session.use(session.simulation.layout)}
        />
        <Button
          label={say('billiards.editCopy')}
          icon="pencil"
          onClick={() => handOver('editor', session.simulation.layout)}
        />
        <OpenButtons />
      </Section>
      <GuideSection />
    </>
  ),
  files: {
    maxBytes: LARGEST_FILE,
    open: (file) =>
      looksLikeSave(file.text())
        ? session.use(tableFormat.decode(file.text()).layout)
        : openObd(file.text(), (rectangles) => session.use(wallsFrom(rectangles))),
  },
  shared: () => ({
    name: 'table.json',
    content: tableFormat.encode({ name: '', layout: session.simulation.layout }),
  }),
  help: {
    rules: [
      say('billiards.rulePull'),
      say('billiards.ruleFree'),
      say('billiards.rulePullAnywhere'),
    ],
    keys: () => [...SHOT_KEYS, ['N', say('billiards.addTurtle')]],
  },
};
