// Whatever the arcade writes, it can read.
import fc from 'fast-check';
import { gunzipSync } from 'node:zlib';
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { Random } from './core/random';
import { decodeText } from './core/text/text';
import { playgroundFormat } from './games/balls/rules/formats';
import { ballsOf } from './games/balls/rules/playground/measures';
import { freeFormat } from './games/billiards/rules/formats';
import { coverOf } from './physics/stored';
import { formats } from './testing/formats';
import { players } from './testing/players/all';
import { statesOf } from './testing/players/play';

/** JSON knows no minus zero and no missing field, and no rule tells them from zero and an absent one. */
const comparable = (value) =>
  JSON.stringify(value, (_, part) => {
    if (ArrayBuffer.isView(part)) return part.join();
    return typeof part === 'number' && !Number.isFinite(part) ? String(part) : part;
  });

/** Equal texts settle it quickly. Texts that differ may still differ only in the order of their fields. */
function expectAlike(text, other) {
  if (text !== other) expect(JSON.parse(text)).toEqual(JSON.parse(other));
}

it.each(formats)('$name opens as it was left, after any of its mode’s actions', (format) => {
  const player = players[format.name];
  const view = (state) => comparable(player.view?.(state) ?? state);
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      for (const state of statesOf(player, Random.seeded(seed), 25)) {
        const file = new TextEncoder().encode(format.encode(state));
        expectAlike(view(format.decode(decodeText(file))), view(state));
      }
    }),
    { numRuns: 10, endOnFailure: true },
  );
});

describe('what an earlier release wrote and then called damaged', () => {
  const written = (name) =>
    String(gunzipSync(readFileSync(`src/testing/once-refused/${name}.json.gz`)));

  it('opens: a Galton board that ran over', () => {
    const { world } = playgroundFormat.decode(written('galton'));
    expect(ballsOf(world)).toHaveLength(215);
    expect(coverOf(world)).toBeLessThan(0.5);
  });

  it.each(['bumper', 'runaway', 'runaway-sunk'])('opens: a Free table with a %s', (name) => {
    const { strokes, simulation } = freeFormat.decode(written(name));
    expect(strokes.length).toBeGreaterThan(0);
    expect(strokes.slice(0, 5)).toEqual(JSON.parse(written(name)).data.strokes.slice(0, 5));
    for (const { x, y } of simulation.toRest().positions)
      expect([Math.abs(x) <= 320, Math.abs(y) <= 240]).toEqual([true, true]);
  });
});
