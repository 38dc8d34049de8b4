import { useSignal } from '@preact/signals';
import { useRef } from 'preact/hooks';
import { parseDecimal } from '../core/decimal';
import type { Range } from '../core/limits';
import { numeral, say, type Phrase } from '../core/phrase';
import { t } from '../platform/language';

interface Props {
  label: Phrase;
  /** Without one, the field begins empty. */
  value?: number;
  range: Range;
  onChange: (value: number) => void;
}

/** As `NumberField`, for numbers that need not be whole. */
export function DecimalField({ label, value, range, onChange }: Props) {
  const typed = useSignal<string | undefined>();
  const wrong = useSignal(false);
  const before = useRef<number | undefined>(undefined);
  const [min, max] = [numeral(range.min), numeral(range.max)];
  const problem = t(say('input.number', { what: label, min, max }));
  const onInput = ({ currentTarget: input }: { currentTarget: HTMLInputElement }) => {
    before.current ??= value;
    const number = parseDecimal((typed.value = input.value));
    const isValid = number !== undefined && number >= range.min && number <= range.max;
    input.setCustomValidity(isValid ? '' : problem);
    if (isValid) wrong.value = false;
    const wanted = isValid ? number : before.current;
    if (wanted !== undefined && wanted !== value) onChange(wanted);
  };
  const settle = ({ currentTarget: input }: { currentTarget: HTMLInputElement }) => {
    before.current = undefined;
    wrong.value = typed.value !== undefined && !input.validity.valid;
    if (!wrong.value) typed.value = undefined;
  };
  const shown =
    value === undefined ? '' : t({ number: value, style: { maximumFractionDigits: 3 } });
  return (
    <>
      <label class="field">
        <span>{t(label)}</span>
        <input
          type="text"
          // A phone's keypad for decimals has no minus sign.
          inputMode={range.min < 0 ? 'text' : 'decimal'}
          autocomplete="off"
          required
          maxLength={20}
          value={typed.value ?? shown}
          aria-invalid={wrong.value}
          onInput={onInput}
          onChange={settle}
          onBlur={settle}
        />
      </label>
      {wrong.value && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
    </>
  );
}
