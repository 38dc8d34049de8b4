import { say, type Phrase } from '../../../core/language/phrase';
import { media, usingTouch } from '../../../platform/device';
import { Button } from '../../../ui/buttons';
import { Switch } from '../../../ui/fields';
import { NumberField } from '../../../ui/number-field';
import { Form, Row, Section, Stat } from '../../../ui/layout';
import { tip } from '../../../ui/notice';
import type { Panel } from '../../../ui/panel';
import type { ClassicMode } from '../modes/classic';
import { CLASSIC_LIMITS, type ClassicSetup } from '../rules/solo/classic';
import { Actions, Cards, resultOf, statusOf } from './cards';
import { keyHelp, KeySettings, namesOf } from './key-settings';
import { Pads, type PadButtons } from './pad';
import './tetris.css';

/** A touch screen has the buttons at once. If they came with the first touch, they would move the card under it. */
const hasTouchScreen = media('(any-pointer: coarse)');

const CLUSTERS: PadButtons[] = [
  [
    ['left', 'left'],
    ['right', 'right'],
  ],
  [
    ['turn', 'again'],
    ['fast', 'fast'],
  ],
];

function SetupField({
  mode,
  name,
  label,
}: {
  mode: ClassicMode;
  name: keyof ClassicSetup;
  label: Phrase;
}) {
  return (
    <NumberField
      label={label}
      range={CLASSIC_LIMITS[name]}
      value={mode.setup.value[name]}
      onChange={(value) => mode.changeSetup({ [name]: value })}
    />
  );
}

function hint({ player: { bindings } }: ClassicMode): Phrase {
  if (usingTouch.value) return say('tetris.classicTipTouch');
  const names = (action: 'left' | 'right' | 'turn' | 'fast') =>
    namesOf(bindings, action).replace(' ', ' / ');
  return say('tetris.classicTipKeys', {
    left: names('left'),
    right: names('right'),
    turn: names('turn'),
    fast: names('fast'),
  });
}

export const classicPanel: Panel<ClassicMode> = {
  status: (mode) => statusOf(mode, tip(hint(mode))),
  result: resultOf,
  Score({ mode }) {
    const { score, rows } = mode.session.shown.state;
    return (
      <>
        <Stat name="score" label={say('common.score')} value={score} />
        <Stat name="rows" label={say('tetris.rows')} value={rows} />
        <Stat
          name="best"
          label={say('common.best')}
          value={Math.max(mode.records().score, score)}
        />
      </>
    );
  },
  Actions,
  Overlay: ({ mode }) => (
    <Cards mode={mode} hasBegun={mode.session.state.time > 0} goal={say('tetris.ruleRows')} />
  ),
  Dock: ({ mode }) =>
    hasTouchScreen.value || usingTouch.value ? (
      <Pads player={mode.player} clusters={CLUSTERS} />
    ) : null,
  Options: ({ mode }) => (
    <>
      <Section title={say('common.newGame')}>
        <Form onSubmit={() => mode.startAgain()}>
          <Row>
            <SetupField mode={mode} name="width" label={say('input.width')} />
            <SetupField mode={mode} name="height" label={say('input.height')} />
          </Row>
          <Row>
            <SetupField mode={mode} name="normalDelay" label={say('tetris.normalDelay')} />
            <SetupField mode={mode} name="fastDelay" label={say('tetris.fastDelay')} />
          </Row>
          <Button label={say('common.newGame')} primary />
        </Form>
        <Switch
          label={say('tetris.textSkin')}
          value={mode.setup.value.textSkin}
          onChange={(textSkin) => mode.setup.patch({ textSkin })}
        />
      </Section>
      <KeySettings bindings={mode.player.bindings} />
    </>
  ),
  help: ({ player: { bindings } }) => ({
    rules: [say('tetris.ruleRows'), say('tetris.ruleClassicTurn'), say('tetris.ruleEnd')],
    keys: keyHelp(bindings),
  }),
};
