import { parseDecimal } from '../core/text/decimal';
import { numeral, preciseNumeral, say } from '../core/language/phrase';
import { t } from '../platform/language';
import { TypedNumber, type NumberProps } from './typed-number';

/** As `NumberField`, for numbers that need not be whole. */
export function DecimalField(props: NumberProps) {
  const { label, value, range } = props;
  return (
    <TypedNumber
      {...props}
      shown={value === undefined ? '' : t(preciseNumeral(value))}
      read={(input) => parseDecimal(input.value)}
      problem={say('input.number', {
        what: label,
        min: numeral(range.min),
        max: numeral(range.max),
      })}
      // A phone's keypad for decimals has no minus sign.
      attributes={{ type: 'text', inputMode: range.min < 0 ? 'text' : 'decimal', maxLength: 20 }}
    />
  );
}
