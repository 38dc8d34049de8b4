import { say } from '../core/language/phrase';
import type { Range, Size } from '../core/limits';
import { NumberField } from './number-field';

/** A width and a height, for a `Row`. */
export function SizeFields({
  value,
  range,
  onChange,
}: {
  value: Size;
  range: Range;
  onChange: (change: Partial<Size>) => void;
}) {
  return (
    <>
      {(['width', 'height'] as const).map((side) => (
        <NumberField
          key={side}
          label={say(`input.${side}`)}
          range={range}
          value={value[side]}
          onChange={(cells) => onChange({ [side]: cells })}
        />
      ))}
    </>
  );
}
