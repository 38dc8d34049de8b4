import { say as words } from '../../../core/messages';
import type { Phrase } from '../../../core/phrase';
import { Kept } from '../../../platform/storage';
import { usingTouch } from '../../../platform/device';
import { Button } from '../../../ui/buttons';
import { NumberField, Switch } from '../../../ui/fields';
import { Form, Row, Section, Stat } from '../../../ui/layout';
import { common } from '../../../ui/messages';
import type { Mode } from '../../../ui/mode';
import { classicSetupFormat } from '../rules/formats';
import { CLASSIC_LIMITS, CLASSIC_SETUP, classicRules, type ClassicSetup } from '../rules/modes';
import { ClassicScene } from '../scene/classic-scene';
import { Bindings } from './bindings';
import { Actions, Cards, standingOf, statusOf } from './cards';
import { keyHelp, KeySettings } from './key-settings';
import { say } from './messages';
import { Pad } from './pad';
import { Session } from './session';
import './tetris.css';

const PAD = [
  ['left', 'left'],
  ['right', 'right'],
  ['turn', 'again'],
  ['fast', 'fast'],
] as const;

const setup = new Kept(classicSetupFormat, () => ({ ...CLASSIC_SETUP, textSkin: false }));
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
  if (usingTouch.value) return say.classicTipTouch;
  const names = (action: 'left' | 'right' | 'turn' | 'fast') =>
    bindings.namesOf(action).replace(' ', ' / ');
  return say.classicTipKeys({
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
      <Stat name="score" label={common.score} value={session.game.score} />
      <Stat name="rows" label={say.rows} value={session.game.rows} />
      <Stat
        name="best"
        label={common.best}
        value={Math.max(session.records.value.score, session.game.score)}
      />
    </>
  ),
  Actions: () => <Actions session={session} />,
  Overlay: () => <Cards session={session} goal={say.ruleRows} />,
  Dock: () => <Pad session={session} buttons={PAD} />,
  Panel: () => (
    <>
      <Section title={common.settings}>
        <Form onSubmit={() => void session.startAgain()}>
          <Row>
            <SetupField name="width" label={words.width} />
            <SetupField name="height" label={words.height} />
          </Row>
          <Row>
            <SetupField name="normalDelay" label={say.normalDelay} />
            <SetupField name="fastDelay" label={say.fastDelay} />
          </Row>
          <Button label={common.newGame} primary />
        </Form>
        <Switch
          label={say.textSkin}
          value={setup.value.textSkin}
          onChange={(textSkin) => setup.patch({ textSkin })}
        />
      </Section>
      <KeySettings bindings={bindings} />
    </>
  ),
  standing: () => standingOf(session),
  help: {
    rules: [say.ruleRows, say.ruleClassicTurn, say.ruleEnd],
    keys: () => keyHelp(bindings),
  },
};
