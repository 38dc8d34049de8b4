import { say, type Phrase } from '../../../core/language/phrase';
import { usingTouch } from '../../../platform/device';
import { Button } from '../../../ui/buttons';
import { openDialog } from '../../../ui/dialog';
import { Select, Slider, Switch } from '../../../ui/fields';
import { Section } from '../../../ui/layout';
import { howTo, quiet, type Notice } from '../../../ui/notice';
import type { Controls } from '../modes/controls';
import type { PlayerInput } from '../modes/player-input';
import { HANDLING_LIMITS } from '../rules/play/inputs';
import { KeySettings, namesOf } from './key-settings';
import { Pads } from './pad';

const MOVING = [
  ['soft', 'down'],
  ['drop', 'fast'],
  ['left', 'left'],
  ['right', 'right'],
] as const;
const TURNING = [
  ['hold', 'swap'],
  ['flip', 'half'],
  ['turnBack', 'anticlockwise'],
  ['turn', 'again'],
] as const;

export function Buttons({ controls, player }: { controls: Controls; player: PlayerInput }) {
  const { buttons } = controls.settings.value;
  if (buttons === 'none' || !usingTouch.value) return null;
  return (
    <Pads player={player} clusters={buttons === 'right' ? [MOVING, TURNING] : [TURNING, MOVING]} />
  );
}

export function keysTip({ bindings }: Pick<PlayerInput, 'bindings'>): Phrase {
  const [left, right, turn, drop, hold] = (['left', 'right', 'turn', 'drop', 'hold'] as const).map(
    (action) => namesOf(bindings, action).split(' ')[0],
  );
  return say('tetris.tipKeys', { left, right, turn, drop, hold });
}

/** After so many pieces, a player has found out how to steer them. */
const PIECES_TO_LEARN = 8;

export function controlsTip(controls: Controls, piecesPlaced: number): Notice {
  const isDone = piecesPlaced >= PIECES_TO_LEARN;
  if (!usingTouch.value) return howTo('tetris.keys', keysTip(controls), isDone);
  return controls.settings.value.buttons === 'none'
    ? howTo('tetris.swipes', say('tetris.tipGestures'), isDone)
    : quiet(say('tetris.classicTipTouch'));
}

export function ControlsButton({
  controls,
  players,
}: {
  controls: Controls;
  players: PlayerInput[];
}) {
  const titleOf = (index: number) =>
    players.length > 1 ? say('tetris.versus.player', { number: index + 1 }) : undefined;
  const show = () =>
    openDialog(say('tetris.controls'), () => (
      <>
        <HandlingSection handling={controls.settings} />
        {players.map(({ bindings }, index) => (
          <KeySettings key={index} bindings={bindings} title={titleOf(index)} />
        ))}
      </>
    ));
  return <Button label={say('tetris.controls')} icon="panel" onClick={show} />;
}

function HandlingSection({ handling }: { handling: Controls['settings'] }) {
  const buttonChoices = [
    ['none', say('tetris.noButtons')],
    ['right', say('tetris.rightHanded')],
    ['left', say('tetris.leftHanded')],
  ] as const;
  return (
    <Section title={say('tetris.handling')}>
      <Select
        label={say('tetris.buttons')}
        value={handling.value.buttons}
        options={buttonChoices}
        onChange={(buttons) => handling.patch({ buttons })}
      />
      {(['repeatDelay', 'repeatRate', 'softRate'] as const).map((name) => {
        const value = handling.value[name];
        return (
          <Slider
            key={name}
            label={say(`tetris.action.${name}`)}
            range={HANDLING_LIMITS[name]}
            value={value}
            shown={value === 0 ? say('tetris.instant') : say('tetris.milliseconds', { value })}
            onChange={(chosen) => handling.patch({ [name]: chosen })}
          />
        );
      })}
      <Switch
        label={say('tetris.action.dropGuard')}
        value={handling.value.guardsDrop}
        onChange={(guardsDrop) => handling.patch({ guardsDrop })}
      />
    </Section>
  );
}
