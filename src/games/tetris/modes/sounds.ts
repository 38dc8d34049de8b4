import type { Host } from '../../../session/host';
import { melody, comboPitch, type Tune, type Voice } from '../../../session/sounds';
import type { PlayfieldEvent } from '../rules/play/playfield';

/** The game sounds like a pocket console, with nearly square waves and bursts of noise. */
export const VOICE: Voice = {
  harmonics: [1, 0, 0.33, 0, 0.18, 0, 0.1],
  tunes: {
    thud: { notes: [[150, 0.09, 0, 90]] },
    knock: { notes: [[90, 0.2, 0, 130]], noise: [[250, 0.22, 0, 600]] },
    win: {
      notes: [
        ...melody(440, [7, 7, 7, 12, 11, 12, 16, 19], 0.09),
        ...melody(220, [0, 7, 12], 0.27),
      ],
    },
    lose: {
      notes: melody(220, [12, 10, 8, 7, 5, 3, 2, 0, -5], 0.095),
      noise: [[1500, 0.9, 0, 150]],
    },
  },
};

export const SLAM: Tune = { notes: [[130, 0.17, 0, 50]], noise: [[700, 0.09, 0, 160]] };
export const LEVEL: Tune = { notes: melody(659, [0, 5, 0, 5, 12], 0.07, 0.2) };
export const FLOURISH: Tune = { notes: melody(1319, [0, -5, 0, 7], 0.045, 0.1) };
export const PERFECT: Tune = { notes: melody(523, [0, 4, 7, 12, 7, 12, 16, 19, 24], 0.07, 0.25) };
export const WHOOSH: Tune = { notes: [[300, 0.3, 0, 1100]], noise: [[900, 0.3, 0, 3200]] };
/** The tunes for clearing one to four rows. */
export const CLEARS = [
  [0, 7],
  [0, 4, 7],
  [0, 4, 7, 12],
  [0, 4, 7, 12, 16, 19],
].map((semitones): Tune => ({
  notes: melody(330, semitones, 0.05),
  noise: [[2600, 0.06 * semitones.length, 0, 700]],
}));

export function playEvent({ playSound }: Host, event: PlayfieldEvent): void {
  if (event.kind === 'land') {
    const { rows, award, dropped } = event;
    const pitch = comboPitch(award.combo);
    playSound(dropped > 0 ? SLAM : 'thud', { volume: 0.6 + Math.min(0.4, dropped / 30) });
    if (rows.length > 0)
      playSound(CLEARS[Math.min(rows.length, CLEARS.length) - 1], { volume: 0.7, pitch });
    if (award.spin !== 'none' || award.patches.length > 0) playSound(FLOURISH, { volume: 0.4 });
    if (award.isPerfect) playSound(PERFECT, { volume: 0.7 });
  } else if (event.kind === 'shift') playSound('tick', { volume: 0.25, pitch: 0.5 });
  else if (event.kind !== 'end')
    playSound(
      ({ turn: 'tap', hold: 'unpop', level: LEVEL, rubble: 'knock', send: WHOOSH } as const)[
        event.kind
      ],
      {
        volume: 0.45,
      },
    );
}
