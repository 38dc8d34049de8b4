import { say as words } from '../../../core/messages';
import { usingTouch } from '../../../platform/device';
import { download } from '../../../platform/files';
import { Button, IconButton } from '../../../ui/buttons';
import { NumberField } from '../../../ui/fields';
import { OpenButtons } from '../../../ui/files';
import { Form, Note, Row, Section, Stat } from '../../../ui/layout';
import { common } from '../../../ui/messages';
import type { Mode } from '../../../ui/mode';
import { attempt, tip, type Notice } from '../../../ui/notice';
import { FitButton } from '../../../ui/zoom';
import { LARGEST_FILE } from '../rules/board-text';
import { CLASSIC_SIDE, DENSITY, mineCountFor, resultOf } from '../rules/classic';
import { minesLeft } from '../rules/field';
import { ClassicScene } from '../scene/classic-scene';
import { ClassicSession } from './classic-session';
import { CommandLine } from './command-line';
import { say } from './messages';

const session = new ClassicSession();
const startAgain = () => void session.startAgain();

function status(): Notice {
  const game = session.game.value;
  const text = resultOf(game);
  if (!text) return tip(usingTouch.value ? say.tipTouch : say.tipTyped);
  return {
    kind: game.field.phase === 'won' ? 'win' : 'loss',
    text,
    action: { label: common.playAgain, run: startAgain },
  };
}

function SetupForm() {
  const setup = session.setup.value;
  return (
    <Form onSubmit={startAgain}>
      <Row>
        <NumberField
          label={words.width}
          range={CLASSIC_SIDE}
          value={setup.width}
          onChange={(width) => session.setup.patch({ width })}
        />
        <NumberField
          label={words.height}
          range={CLASSIC_SIDE}
          value={setup.height}
          onChange={(height) => session.setup.patch({ height })}
        />
        <NumberField
          label={say.density}
          range={DENSITY}
          value={setup.density}
          onChange={(density) => session.setup.patch({ density })}
        />
      </Row>
      <Button label={say.startWith({ mines: mineCountFor(setup, setup.density) })} primary />
    </Form>
  );
}

function Slots() {
  return (
    <ul class="list">
      {session.slots.value.map(({ name, save }) => (
        <li key={name}>
          <span>{name}</span>
          <Button label={say.load} onClick={() => attempt(() => session.load(name))} />
          <IconButton
            label={common.download({ name })}
            icon="download"
            onClick={() => download(`${name}.json`, save)}
          />
          <IconButton
            label={common.remove({ name })}
            icon="trash"
            onClick={() => void session.remove(name)}
          />
        </li>
      ))}
    </ul>
  );
}

export const mode: Mode = {
  scene: () => new ClassicScene(session),
  status,
  Score: () => (
    <>
      <Stat name="mines" label={say.mines} value={minesLeft(session.game.value.field)} />
      <Stat name="steps" label={common.steps} value={session.game.value.steps} />
    </>
  ),
  Actions: () => <IconButton label={common.newGame} icon="again" onClick={startAgain} />,
  Overlay: () => <FitButton viewport={session.viewport} />,
  Dock: () => <CommandLine run={(line) => session.type(line)} example={say.classicExample} eager />,
  Panel: () => (
    <>
      <Section title={common.newGame}>
        <SetupForm />
      </Section>
      <Section title={say.savedGames}>
        <Note text={say.howToSave} />
        {session.slots.value.length > 0 && <Slots />}
        <OpenButtons />
      </Section>
    </>
  ),
  files: { maxBytes: LARGEST_FILE, open: (file) => session.openFile(file) },
  help: {
    rules: [say.ruleNumbers, say.ruleClassicSteps, say.howToSave],
    keys: () => [
      ['C4', say.keyOpen],
      ['C4!', say.keyFlag],
      ['new', common.newGame],
      ['+ − 0', common.zoomKeys],
    ],
  },
};
