import { useId, useRef } from 'preact/hooks';
import type { Range } from '../core/limits';
import { numeral, type Phrase } from '../core/language/phrase';
import { t } from '../platform/language';
import { focusField } from './focus';

interface Field<T> {
  label: Phrase;
  value: T;
  onChange: (value: T) => void;
}

export type Options<T> = readonly (readonly [value: T, name: Phrase])[];

interface SliderProps extends Field<number> {
  range: Range;
  step?: number;
  shown?: Phrase;
}

export function Slider({
  label,
  value,
  onChange,
  range,
  step = 1,
  shown = numeral(value),
}: SliderProps) {
  return (
    <label class="field slider">
      <span>
        {t(label)} <b>{t(shown)}</b>
      </span>
      <input
        type="range"
        {...range}
        step={step}
        value={value}
        aria-valuetext={t(shown)}
        onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
        onPointerUp={(event) => {
          if (!event.currentTarget.closest('dialog')) focusField();
        }}
      />
    </label>
  );
}

/** A slider over a list of values, for scales that are not even. */
export function StepSlider({
  steps,
  value,
  onChange,
  ...rest
}: Field<number> & { steps: readonly number[]; shown?: Phrase }) {
  const index = Math.max(0, steps.filter((step) => step <= value).length - 1);
  return (
    <Slider
      shown={numeral(value)}
      {...rest}
      range={{ min: 0, max: steps.length - 1 }}
      value={index}
      onChange={(chosen) => onChange(steps[chosen])}
    />
  );
}

export function TextField({
  label,
  value,
  onChange,
  longest,
  placeholder,
  onBlur,
}: Field<string> & { longest: number; placeholder?: Phrase; onBlur?: () => void }) {
  return (
    <label class="field">
      <span>{t(label)}</span>
      <input
        type="text"
        maxLength={longest}
        placeholder={placeholder && t(placeholder)}
        onBlur={onBlur}
        value={value}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}

export function Switch({ label, value, onChange }: Field<boolean>) {
  return (
    <label class="switch">
      <span>{t(label)}</span>
      <input
        type="checkbox"
        role="switch"
        checked={value}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    </label>
  );
}

export function BareSelect<T>({
  label,
  value,
  onChange,
  options,
}: Field<T> & { options: Options<T> }) {
  const chosen = options.findIndex(([option]) => option === value);
  const byPointer = useRef(false);
  const change = ({ currentTarget: select }: { currentTarget: HTMLSelectElement }) => {
    // Give the focus back, or the arrow keys would keep choosing options and not play the game.
    if (byPointer.current && !select.closest('dialog')) focusField();
    const [wanted] = options[select.selectedIndex];
    // Show the old value for now, because the change may bring up a question that the player declines.
    select.selectedIndex = chosen;
    onChange(wanted);
  };
  return (
    <select
      aria-label={t(label)}
      value={chosen}
      onPointerDown={() => (byPointer.current = true)}
      onBlur={() => (byPointer.current = false)}
      onChange={change}
    >
      {options.map(([, name], index) => (
        <option key={index} value={index}>
          {t(name)}
        </option>
      ))}
    </select>
  );
}

export function Select<T>(props: Field<T> & { options: Options<T> }) {
  return (
    <label class="field">
      <span>{t(props.label)}</span>
      <BareSelect {...props} />
    </label>
  );
}

/** A few choices side by side. */
export function Choice<T>({ label, value, onChange, options }: Field<T> & { options: Options<T> }) {
  const group = useId();
  return (
    <div class="choice" role="radiogroup" aria-label={t(label)}>
      {options.map(([option, name], index) => (
        <label key={index}>
          <input
            type="radio"
            name={group}
            checked={option === value}
            onChange={() => onChange(option)}
          />
          <span>{t(name)}</span>
        </label>
      ))}
    </div>
  );
}
