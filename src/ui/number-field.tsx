import { useSignal } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Range } from '../core/limits';
import { numeral, preciseNumeral, say, type Phrase } from '../core/language/phrase';
import { parseDecimal } from '../core/text/decimal';
import { t } from '../platform/language';

interface NumberProps {
  label: Phrase;
  /** Without one, the field begins empty. */
  value?: number;
  range: Range;
  /** Without this, only whole numbers are taken. */
  hasDecimals?: boolean;
  onChange: (value: number) => void;
  /**
   * For a value whose change has further effects. It is called as typing begins, and returns a function that
   * takes back all that the typing has done.
   */
  checkpoint?: () => () => void;
  /** What the value belongs to. Typed text is dropped when something else changes this, the value or the range. */
  subject?: unknown;
}

function wholeNumbers({ label, value, range }: NumberProps) {
  return {
    shown: value === undefined ? '' : String(value),
    read: ({ valueAsNumber }: HTMLInputElement) =>
      Number.isInteger(valueAsNumber) ? valueAsNumber : undefined,
    problem: t(say('input.wholeNumber', { what: label, ...range })),
    attributes: { type: 'number', inputMode: 'numeric', ...range } as const,
  };
}

/** A text input, because a number input takes only the browser's own decimal sign. */
function decimalNumbers({ label, value, range }: NumberProps) {
  const limits = { min: numeral(range.min), max: numeral(range.max) };
  // A phone's keypad for decimals has no minus sign.
  const inputMode = range.min < 0 ? 'text' : 'decimal';
  return {
    shown: value === undefined ? '' : t(preciseNumeral(value)),
    read: (input: HTMLInputElement) => parseDecimal(input.value),
    problem: t(say('input.number', { what: label, ...limits })),
    attributes: { type: 'text', inputMode, maxLength: 20 } as const,
  };
}

/**
 * A field for a number. Each key that leaves a number in range passes it on, and any other text is refused
 * with a message. Typing 5000 goes by way of 500, so a refused text brings back what was there before the typing began.
 */
export function NumberField(props: NumberProps) {
  const { label, value, range, onChange, checkpoint, subject } = props;
  const kind = props.hasDecimals ? decimalNumbers : wholeNumbers;
  const { shown, read, problem, attributes } = kind(props);
  const typed = useSignal<string | undefined>();
  const isRefused = useSignal(false);
  const field = useRef<HTMLInputElement>(null);
  const before = useRef<{ value?: number; restore?: () => void } | undefined>(undefined);
  const isOwnChange = useRef(false);

  function forgetTyping(): void {
    before.current = typed.value = undefined;
    isRefused.value = false;
    field.current?.setCustomValidity('');
  }

  useLayoutEffect(() => {
    if (!isOwnChange.current) forgetTyping();
  }, [value, subject, range.min, range.max]);
  useLayoutEffect(() => {
    isOwnChange.current = false;
  });

  function onInput({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    const number = read(input);
    const isValid = number !== undefined && number >= range.min && number <= range.max;
    input.setCustomValidity(isValid ? '' : problem);
    if (isValid) isRefused.value = false;
    // A number input gives no text for what it cannot read, so two keys in a row may give the same.
    if (input.value === typed.value) return;
    isOwnChange.current = true;
    typed.value = input.value;
    const former = (before.current ??= { value, restore: checkpoint?.() });
    if (former.restore) {
      former.restore();
      if (isValid && number !== former.value) onChange(number);
    } else {
      const wanted = isValid ? number : former.value;
      if (wanted !== undefined && wanted !== value) onChange(wanted);
    }
  }

  /** Leaving the field, Enter and a number input's arrows all settle what is typed. */
  function settle({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    before.current = undefined;
    if (input.validity.customError) isRefused.value = true;
    else forgetTyping();
  }

  return (
    <>
      <label class="field">
        <span>{t(label)}</span>
        <input
          ref={field}
          {...attributes}
          autocomplete="off"
          required
          value={typed.value ?? shown}
          aria-invalid={isRefused.value}
          onInput={onInput}
          onChange={settle}
          onBlur={settle}
        />
      </label>
      {isRefused.value && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
    </>
  );
}
