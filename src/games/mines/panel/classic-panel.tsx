import { say } from '../../../core/phrase';
import { usingTouch } from '../../../platform/device';
import { Button, IconButton } from '../../../ui/buttons';
import { NumberField, SizeFields } from '../../../ui/fields';
import { OpenButtons } from '../../../ui/files';
import { Form, Note, Row, Section, Stat } from '../../../ui/layout';
import { tip, type Notice } from '../../../ui/notice';
import type { Panel } from '../../../ui/panel';
import type { ClassicMode } from '../modes/classic';
import { CLASSIC_SIDE, DENSITY, mineCountFor, resultOf } from '../rules/classic';
import { minesLeft } from '../rules/field';
import { CommandLine } from './command-line';
import { SlotList } from './slots';

function status(mode: ClassicMode): Notice {
  if (mode.session.replay.value) return tip(say('common.watching'));
  const game = mode.session.state;
  const text = resultOf(game);
  if (!text) return tip(usingTouch.value ? say('mines.tipTouch') : say('mines.tipTyped'));
  return {
    kind: game.field.phase === 'won' ? 'win' : 'loss',
    text,
    action: { label: say('common.playAgain'), run: mode.startAgain },
  };
}

function SetupForm({ mode }: { mode: ClassicMode }) {
  const setup = mode.setup.value;
  return (
    <Form onSubmit={mode.startAgain}>
      <Row>
        <SizeFields
          value={setup}
          range={CLASSIC_SIDE}
          onChange={(size) => mode.setup.patch(size)}
        />
        <NumberField
          label={say('mines.density')}
          range={DENSITY}
          value={setup.density}
          onChange={(density) => mode.setup.patch({ density })}
        />
      </Row>
      <Button
        label={say('mines.startWith', { mines: mineCountFor(setup, setup.density) })}
        primary
      />
    </Form>
  );
}

export const classicPanel: Panel<ClassicMode> = {
  status,
  result: ({ session }) => ({
    title: session.result?.isWon
      ? say('mines.allClear')
      : (resultOf(session.state) ?? say('mines.boom')),
  }),
  Score: ({ mode }) => (
    <>
      <Stat name="mines" label={say('mines.mines')} value={minesLeft(mode.shown.value.field)} />
      <Stat name="steps" label={say('common.steps')} value={mode.shown.value.steps} />
    </>
  ),
  Actions: ({ mode }) => (
    <IconButton label={say('common.newGame')} icon="again" onClick={mode.startAgain} />
  ),
  Dock: ({ mode }) => (
    <CommandLine
      run={(line) => mode.slots.type(line)}
      example={say('mines.classicExample')}
      eager
    />
  ),
  Options: ({ mode }) => (
    <>
      <Section title={say('common.newGame')}>
        <SetupForm mode={mode} />
      </Section>
      <Section title={say('mines.savedGames')}>
        <Note text={say('mines.howToSave')} />
        <SlotList slots={mode.slots} />
      </Section>
    </>
  ),
  Files: () => <OpenButtons />,
  help: () => ({
    rules: [say('mines.ruleNumbers'), say('mines.ruleClassicSteps'), say('mines.howToSave')],
    keys: [
      ['C4', say('mines.keyOpen')],
      ['C4!', say('mines.keyFlag')],
      ['new', say('common.newGame')],
      ['+ − 0', say('common.zoomKeys')],
    ],
  }),
};
