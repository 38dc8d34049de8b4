import { expect } from 'vitest';
import { range } from '../core/geometry';
import { Random } from '../core/random';
import { packShared } from '../core/sharing/share';
import { challengeFormat } from '../session/formats';

export async function expectToFitLink(play) {
  for (const seed of range(5)) {
    const run = play(Random.seeded(seed));
    const text = challengeFormat.encode({ run, isHelped: false, name: 'Annamária', mode: 'mode' });
    expect(await packShared(Buffer.from(text))).toBeDefined();
  }
}
