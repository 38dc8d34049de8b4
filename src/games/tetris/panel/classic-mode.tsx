import { say, type Phrase } from '../../../core/phrase';
import { usingTouch } from '../../../platform/device';
import { StoredSignal } from '../../../platform/storage';
import { Button } from '../../../ui/buttons';
import { NumberField, Switch } from '../../../ui/fields';
import { Form, Row, Section, Stat } from '../../../ui/layout';
import type { Mode } from '../../../ui/mode';
import { classicSetupFormat } from '../rules/formats';
import { CLASSIC_LIMITS, CLASSIC_SETUP, classicRules, type ClassicSetup } from '../rules/modes';
import { ClassicScene } from '../scene/classic-scene';
import { Bindings } from './bindings';
import { Actions, Cards, standingOf, statusOf } from './cards';
import { keyHelp, KeySettings } from './key-settings';
import { Pad } from './pad';
import { Session } from './session';
import './tetris.css';

const PAD = [
  ['left', 'left'],
  ['right', 'right'],
  ['turn', 'again'],
  ['fast', 'fast'],
] as const;

const setup = new StoredSignal(classicSetupFormat, () => ({ ...CLASSIC_SETUP, textSkin: false }));
const bindings = new Bindings('classic', {
  left: ['ArrowLeft'],
  right: ['ArrowRight'],
  turn: ['Enter', 'ArrowUp'],
  fast: ['Space'],
});
const session = new Session({ id: 'classic', rules: () => classicRules(setup.value), bindings });

function SetupField({ name, label }: { name: keyof ClassicSetup; label: Phrase }) {
  return (
    <NumberField
      label={label}
      range={CLASSIC_LIMITS[name]}
      value={setup.value[name]}
      onChange={(value) => {
        setup.patch({ [name]: value });
        session.refresh();
      }}
    />
  );
}

function hint(): Phrase {
  if (usingTouch.value) return say('tetris.classicTipTouch');
  const names = (action: 'left' | 'right' | 'turn' | 'fast') =>
    bindings.namesOf(action).replace(' ', ' / ');
  return say('tetris.classicTipKeys', {
    left: names('left'),
    right: names('right'),
    turn: names('turn'),
    fast: names('fast'),
  });
}

export const mode: Mode = {
  scene: () => new ClassicScene(session, () => setup.value.textSkin),
  status: () => statusOf(session, hint()),
  Score: () => (
    <>
      <Stat name="score" label={say('common.score')} value={session.game.score} />
      <Stat name="rows" label={say('tetris.rows')} value={session.game.rows} />
      <Stat
        name="best"
        label={say('common.best')}
        value={Math.max(session.records.value.score, session.game.score)}
      />
    </>
  ),
  Actions: () => <Actions session={session} />,
  Overlay: () => <Cards session={session} goal={say('tetris.ruleRows')} />,
  Dock: () => <Pad session={session} buttons={PAD} />,
  Panel: () => (
    <>
      <Section title={say('common.settings')}>
        <Form onSubmit={() => void session.startAgain()}>
          <Row>
            <SetupField name="width" label={say('input.width')} />
            <SetupField name="height" label={say('input.height')} />
          </Row>
          <Row>
            <SetupField name="normalDelay" label={say('tetris.normalDelay')} />
            <SetupField name="fastDelay" label={say('tetris.fastDelay')} />
          </Row>
          <Button label={say('common.newGame')} primary />
        </Form>
        <Switch
          label={say('tetris.textSkin')}
          value={setup.value.textSkin}
          onChange={(textSkin) => setup.patch({ textSkin })}
        />
      </Section>
      <KeySettings bindings={bindings} />
    </>
  ),
  standing: () => standingOf(session),
  help: {
    rules: [say('tetris.ruleRows'), say('tetris.ruleClassicTurn'), say('tetris.ruleEnd')],
    keys: () => keyHelp(bindings),
  },
};
