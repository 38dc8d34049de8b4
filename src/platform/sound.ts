import { VOLUME } from '../storage/formats';
import type { Unbind } from '../core/unbind';
import type { Note, Sound, SoundName, Tune, Voice } from '../session/sounds';
import { listen } from './listen';
import { settings } from './settings';

const SOUNDS: Record<SoundName, Note[]> = {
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
  star: [
    [784, 0.07, 0, 1047],
    [1568, 0.35, 0.04],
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
};

/** The same sound does not start again sooner than this, so a crowd of hits never piles up. */
const MIN_GAP_SECONDS = 0.045;

const USUAL_GAIN = 0.13;

let audio: AudioContext | undefined;
let voice: Voice | undefined;
let timbre: PeriodicWave | undefined;
let hiss: AudioBuffer | undefined;
const lastPlayed = new WeakMap<object, number>();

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

/** Plays every sound with a game's timbre and tunes, until it is unbound. */
export function setVoice(own: Voice): Unbind {
  voice = own;
  timbre = undefined;
  return () => (voice = undefined);
}

function toneOf(context: AudioContext): OscillatorNode {
  const periodicWave =
    voice && (timbre ??= new PeriodicWave(context, { imag: [0, ...voice.harmonics] }));
  return new OscillatorNode(context, periodicWave ? { periodicWave } : { type: 'triangle' });
}

function hissOf(context: AudioContext): AudioBufferSourceNode {
  if (!hiss) {
    hiss = context.createBuffer(1, context.sampleRate, context.sampleRate);
    // The noise is far louder than full scale, because the filter lets little of it through.
    hiss.getChannelData(0).forEach((_, index, samples) => (samples[index] = 6 * Math.random() - 3));
  }
  return new AudioBufferSourceNode(context, { buffer: hiss });
}

/** While audio is locked a sound is dropped, not queued. */
export function playSound(sound: Sound, { volume = 1, pitch = 1 } = {}): void {
  if (audio?.state !== 'running' || isMuted()) return;
  const tune: Tune =
    typeof sound === 'string' ? (voice?.tunes[sound] ?? { notes: SOUNDS[sound] }) : sound;
  const now = audio.currentTime;
  const { notes = [], noise = [] } = tune;
  if (now - (lastPlayed.get(tune.notes ?? tune) ?? -1) < MIN_GAP_SECONDS) return;
  lastPlayed.set(tune.notes ?? tune, now);
  // The ear hears loudness by ratios, so the slider's scale is squared.
  const peak = USUAL_GAIN * (settings.peek().volume / VOLUME.usual) ** 2;
  for (const note of [...notes, ...noise]) {
    const [hertz, seconds, delay = 0, slideTo = hertz] = note;
    const start = now + delay;
    const source = noise.includes(note) ? hissOf(audio) : toneOf(audio);
    const pitched =
      source instanceof OscillatorNode
        ? source
        : (source.connect(new BiquadFilterNode(audio, { type: 'bandpass' })) as BiquadFilterNode);
    pitched.frequency.setValueAtTime(hertz * pitch, start);
    pitched.frequency.exponentialRampToValueAtTime(slideTo * pitch, start + seconds);
    const loudness = new GainNode(audio, { gain: 0 });
    loudness.gain.setValueAtTime(0, start);
    loudness.gain.linearRampToValueAtTime(peak * Math.max(volume, 0.02), start + 0.006);
    loudness.gain.exponentialRampToValueAtTime(0.0005, start + seconds);
    pitched.connect(loudness).connect(audio.destination);
    source.start(start);
    source.stop(start + seconds);
  }
}
