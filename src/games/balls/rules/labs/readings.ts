// Rows of measured numbers, as they are stored and as they are exported.
import * as v from 'valibot';
import { fromBase64, toBase64 } from '../../../../core/bytes';
import type { Table } from '../../../../core/text/csv';
import { range } from '../../../../core/geometry';

/** In steps. */
export const SAMPLE_EVERY = 15;
/** Ten minutes. */
const SAMPLES_KEPT = 2400;

/** Each row begins with its time. */
export type Readings = number[][];

/** Adds a row in place. One for the same moment gives way to it. */
export function note(readings: Readings, row: number[]): void {
  const stored = row.map(Math.fround);
  if (readings.at(-1)?.[0] === stored[0]) readings.pop();
  if (readings.push(stored) > SAMPLES_KEPT) readings.shift();
}

export const packReadings = (readings: Readings) =>
  toBase64(new Uint8Array(Float32Array.from(readings.flat()).buffer));

export const readingsSchema = (columns: number) =>
  v.pipe(
    v.string(),
    // A number takes four bytes, which are under six characters of Base64.
    v.maxLength(6 * columns * SAMPLES_KEPT),
    v.transform((text) => new Float32Array(fromBase64(text).buffer)),
    v.check(({ length }) => length % columns === 0 && length <= columns * SAMPLES_KEPT),
    v.transform((values) =>
      range(values.length / columns).map((row) => [
        ...values.subarray(row * columns, (row + 1) * columns),
      ]),
    ),
  );

/** Six digits of each number. One that could not be measured is an empty field. */
export const tableOf = (header: string, rows: Table): Table => [
  header.split(','),
  ...rows.map((row) =>
    row.map((value) => {
      if (typeof value === 'string') return value;
      return Number.isFinite(value) ? Number(Number(value.toFixed(9)).toPrecision(6)) : '';
    }),
  ),
];
