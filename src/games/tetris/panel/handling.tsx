import { say } from '../../../core/phrase';
import { Select, Slider } from '../../../ui/fields';
import { Section } from '../../../ui/layout';
import type { ModernMode } from '../modes/modern';
import { HANDLING_LIMITS } from '../rules/formats';
import { Pad } from './pad';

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

export function Buttons({ mode }: { mode: ModernMode }) {
  const { buttons } = mode.handling.value;
  if (buttons === 'none') return null;
  return (
    <div class="dock pads">
      {(buttons === 'right' ? [MOVING, TURNING] : [TURNING, MOVING]).map((cluster) => (
        <Pad key={cluster[0][0]} mode={mode} buttons={cluster} />
      ))}
    </div>
  );
}

export function HandlingSection({ mode: { handling } }: { mode: ModernMode }) {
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
