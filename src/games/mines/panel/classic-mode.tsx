import { say } from '../../../core/phrase';
import { usingTouch } from '../../../platform/device';
import { Button, IconButton } from '../../../ui/buttons';
import { NumberField, SizeFields } from '../../../ui/fields';
import { OpenButtons } from '../../../ui/files';
import { Form, Note, Row, Section, Stat } from '../../../ui/layout';
import type { Mode } from '../../../ui/mode';
import { tip, type Notice } from '../../../ui/notice';
import { FitButton } from '../../../ui/zoom';
import { LARGEST_FILE } from '../rules/board-text';
import { CLASSIC_SIDE, DENSITY, mineCountFor, resultOf } from '../rules/classic';
import { minesLeft } from '../rules/field';
import { classicFormat } from '../rules/formats';
import { ClassicScene } from '../scene/classic-scene';
import { ClassicSession } from './classic-session';
import { CommandLine } from './command-line';
import { SlotList } from './slots';

const session = new ClassicSession();
const startAgain = () => void session.startAgain();

function status(): Notice {
  const game = session.game.value;
  const text = resultOf(game);
  if (!text) return tip(usingTouch.value ? say('mines.tipTouch') : say('mines.tipTyped'));
  return {
    kind: game.field.phase === 'won' ? 'win' : 'loss',
    text,
    action: { label: say('common.playAgain'), run: startAgain },
  };
}

function SetupForm() {
  const setup = session.setup.value;
  return (
    <Form onSubmit={startAgain}>
      <Row>
        <SizeFields
          value={setup}
          range={CLASSIC_SIDE}
          onChange={(size) => session.setup.patch(size)}
        />
        <NumberField
          label={say('mines.density')}
          range={DENSITY}
          value={setup.density}
          onChange={(density) => session.setup.patch({ density })}
        />
      </Row>
      <Button
        label={say('mines.startWith', { mines: mineCountFor(setup, setup.density) })}
        primary
      />
    </Form>
  );
}

export const mode: Mode = {
  scene: () => new ClassicScene(session),
  status,
  Score: () => (
    <>
      <Stat name="mines" label={say('mines.mines')} value={minesLeft(session.game.value.field)} />
      <Stat name="steps" label={say('common.steps')} value={session.game.value.steps} />
    </>
  ),
  Actions: () => <IconButton label={say('common.newGame')} icon="again" onClick={startAgain} />,
  Overlay: () => <FitButton viewport={session.viewport} />,
  Dock: () => (
    <CommandLine
      run={(line) => session.slots.type(line)}
      example={say('mines.classicExample')}
      eager
    />
  ),
  Panel: () => (
    <>
      <Section title={say('common.newGame')}>
        <SetupForm />
      </Section>
      <Section title={say('mines.savedGames')}>
        <Note text={say('mines.howToSave')} />
        <SlotList slots={session.slots} />
        <OpenButtons />
      </Section>
    </>
  ),
  files: { maxBytes: LARGEST_FILE, isCareful: true, open: (file) => session.openFile(file) },
  shared: () => ({
    name: 'mines-classic.json',
    content: classicFormat.encode(session.game.value),
  }),
  standing: () => ({
    underWay: session.game.value.steps > 0 && session.game.value.field.phase === 'playing',
  }),
  help: {
    rules: [say('mines.ruleNumbers'), say('mines.ruleClassicSteps'), say('mines.howToSave')],
    keys: () => [
      ['C4', say('mines.keyOpen')],
      ['C4!', say('mines.keyFlag')],
      ['new', say('common.newGame')],
      ['+ − 0', say('common.zoomKeys')],
    ],
  },
};
