import { say } from '../../../core/phrase';
import { StoredSignal } from '../../../platform/storage';
import { Select, Slider } from '../../../ui/fields';
import { Section } from '../../../ui/layout';
import { HANDLING_LIMITS, handlingFormat } from '../rules/formats';
import { USUAL_HANDLING } from '../rules/game';
import { Bindings } from './bindings';
import { Pad } from './pad';
import type { Session } from './session';

export const handling = new StoredSignal(handlingFormat, () => ({
  ...USUAL_HANDLING,
  buttons: 'none' as const,
}));

export const bindings = new Bindings('modern', {
  left: ['ArrowLeft'],
  right: ['ArrowRight'],
  soft: ['ArrowDown'],
  drop: ['Space'],
  turn: ['ArrowUp', 'KeyX'],
  turnBack: ['KeyZ'],
  hold: ['KeyC'],
});

const MOVING = [
  ['soft', 'down'],
  ['drop', 'fast'],
  ['left', 'left'],
  ['right', 'right'],
] as const;
const TURNING = [
  ['hold', 'swap'],
  ['turnBack', 'undo'],
  ['turn', 'again'],
] as const;

export function Buttons({ session }: { session: Session }) {
  const { buttons } = handling.value;
  if (buttons === 'none') return null;
  return (
    <div class="dock pads">
      {(buttons === 'right' ? [MOVING, TURNING] : [TURNING, MOVING]).map((cluster) => (
        <Pad key={cluster[0][0]} session={session} buttons={cluster} />
      ))}
    </div>
  );
}

export function HandlingSection() {
  const hands = [
    ['none', say('tetris.noButtons')],
    ['right', say('tetris.rightHanded')],
    ['left', say('tetris.leftHanded')],
  ] as const;
  return (
    <Section title={say('tetris.handling')}>
      <Select
        label={say('tetris.buttons')}
        value={handling.value.buttons}
        options={hands}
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
    </Section>
  );
}
