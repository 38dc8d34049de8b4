// Rows of measured numbers, as they are stored and as they are exported.
import * as v from 'valibot';
import { fromBase64, toBase64 } from '../../../../core/bytes';
import { range } from '../../../../core/geometry';
import type { Table } from '../../../../core/text/csv';

/** A reading is taken once in this many steps. */
export const SAMPLE_EVERY = 15;
/** This many readings cover ten minutes. */
const SAMPLES_KEPT = 2400;

/** Each row begins with its time. */
export type Readings = number[][];

/** Adds a row in place. It replaces the last row if that has the same time. */
export function addReading(readings: Readings, row: number[]): void {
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

/** A table for a CSV file, with six significant digits. A value that could not be measured becomes an empty field. */
export const tableOf = (header: string, rows: Table): Table => [
  header.split(','),
  ...rows.map((row) =>
    row.map((value) => {
      if (typeof value === 'string') return value;
      return Number.isFinite(value) ? Number(Number(value.toFixed(9)).toPrecision(6)) : '';
    }),
  ),
];
