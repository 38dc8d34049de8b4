import { VOLUME } from '../core/formats';
import type { Sound } from '../session/sounds';
import { listen } from './listen';
import { settings } from './settings';

type Note = [hertz: number, seconds: number, start?: number, slideTo?: number];

const SOUNDS = {
  tick: [[880, 0.03]],
  tap: [[520, 0.07, 0, 640]],
  pop: [[380, 0.11, 0, 820]],
  unpop: [[640, 0.1, 0, 320]],
  knock: [[330, 0.06, 0, 210]],
  thud: [[170, 0.12, 0, 80]],
  launch: [[240, 0.18, 0, 700]],
  refuse: [
    [220, 0.09],
    [185, 0.13, 0.1],
  ],
  chime: [
    [659, 0.12],
    [988, 0.22, 0.07],
  ],
  win: [
    [523, 0.14],
    [659, 0.14, 0.1],
    [784, 0.14, 0.2],
    [1047, 0.4, 0.3],
  ],
  lose: [
    [330, 0.18],
    [262, 0.18, 0.16],
    [196, 0.45, 0.32, 150],
  ],
} satisfies Record<Sound, Note[]>;

/** The same sound does not start again sooner than this, so a crowd of hits never piles up. */
const MIN_GAP_SECONDS = 0.045;

const USUAL_GAIN = 0.13;

let audio: AudioContext | undefined;
const lastPlayed = new Map<Sound, number>();

const isMuted = () => settings.peek().muted || settings.peek().volume === 0;

/** Browsers let audio start only from a gesture. */
export function unlockSoundOnInput(): void {
  const unlock = () => {
    if (isMuted() || !('AudioContext' in window)) return;
    audio ??= new AudioContext();
    // After a call or a screen lock, iOS leaves it `interrupted`, and may refuse to resume just yet.
    if (audio.state !== 'running') audio.resume().catch(() => undefined);
  };
  for (const name of ['mousedown', 'pointerup', 'keydown'] as const) {
    listen(window, name, unlock, { capture: true });
  }
}

/** While audio is locked a sound is dropped, not queued. */
export function playSound(sound: Sound, { volume = 1, pitch = 1 } = {}): void {
  if (audio?.state !== 'running' || isMuted()) return;
  const now = audio.currentTime;
  if (now - (lastPlayed.get(sound) ?? -1) < MIN_GAP_SECONDS) return;
  lastPlayed.set(sound, now);
  // The ear hears loudness by ratios, so the slider's scale is squared.
  const peak = USUAL_GAIN * (settings.peek().volume / VOLUME.usual) ** 2;
  for (const [hertz, seconds, delay = 0, slideTo = hertz] of SOUNDS[sound] as Note[]) {
    const start = now + delay;
    const tone = new OscillatorNode(audio, { type: 'triangle' });
    tone.frequency.setValueAtTime(hertz * pitch, start);
    tone.frequency.exponentialRampToValueAtTime(slideTo * pitch, start + seconds);
    const loudness = new GainNode(audio, { gain: 0 });
    loudness.gain.setValueAtTime(0, start);
    loudness.gain.linearRampToValueAtTime(peak * Math.max(volume, 0.02), start + 0.006);
    loudness.gain.exponentialRampToValueAtTime(0.0005, start + seconds);
    tone.connect(loudness).connect(audio.destination);
    tone.start(start);
    tone.stop(start + seconds);
  }
}
