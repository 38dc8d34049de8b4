import { numeral, say, type Phrase } from '../../../core/language/phrase';
import { usingTouch } from '../../../platform/device';
import { Choice, Slider, Switch } from '../../../ui/fields';
import { Section } from '../../../ui/layout';
import type { Controls } from '../modes/controls';
import { HOLD_TIME } from '../rules/formats';

export const VIEW_KEYS: [string, Phrase][] = [
  ['Shift ← → ↑ ↓', say('common.panKeys')],
  ['+ − 0', say('common.zoomKeys')],
];

export const CURSOR_KEYS: [string, Phrase][] = [
  ['← → ↑ ↓', say('mines.keyCursor')],
  ['Space Enter', say('mines.keyOpenOrChord')],
  ['F', say('mines.keyFlag')],
  ['A', say('mines.keyAround')],
  ['H', say('mines.keyHint')],
];

export function pointerTip({ tool }: Controls, forMouse: Phrase): Phrase {
  if (!usingTouch.value) return forMouse;
  return say(tool.value === 'flag' ? 'mines.tipFlagging' : 'mines.tipTouch');
}

export function ToolChoice({ controls: { tool } }: { controls: Controls }) {
  return (
    <Choice
      label={say('mines.tapDoes')}
      value={tool.value}
      options={
        [
          ['dig', say('mines.dig')],
          ['flag', say('mines.flag')],
        ] as const
      }
      onChange={(name) => (tool.value = name)}
    />
  );
}

/** The dock of a mode that has nothing in it but the choice of tool, which only a finger needs. */
export function ToolDock({ mode }: { mode: { controls: Controls } }) {
  return usingTouch.value ? (
    <div class="dock">
      <ToolChoice controls={mode.controls} />
    </div>
  ) : null;
}

/** `hasMarks` adds the options for question marks and for flagging from a number, which only the timed game has. */
export function ControlOptions({ controls, hasMarks }: { controls: Controls; hasMarks?: boolean }) {
  const { options } = controls;
  const { hasQuestionMarks, numberFlags, tapFlags, holdTime } = options.value;
  return (
    <Section title={say('mines.controls')}>
      {hasMarks && (
        <>
          <Switch
            label={say('mines.questionMarks')}
            value={hasQuestionMarks}
            onChange={(hasQuestionMarks) => options.patch({ hasQuestionMarks })}
          />
          <Switch
            label={say('mines.numberFlags')}
            value={numberFlags}
            onChange={(numberFlags) => options.patch({ numberFlags })}
          />
        </>
      )}
      <Switch
        label={say('mines.tapFlags')}
        value={tapFlags}
        onChange={(isOn) => controls.setTapFlags(isOn)}
      />
      <Slider
        label={say('mines.holdTime')}
        range={HOLD_TIME}
        step={10}
        value={holdTime}
        shown={say('result.seconds', { seconds: numeral(holdTime / 1000, 2) })}
        onChange={(holdTime) => options.patch({ holdTime })}
      />
    </Section>
  );
}
