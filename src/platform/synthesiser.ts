import type { Note, Sound, SoundName, Tune, Voice } from '../session/sounds';
import { VOLUME } from '../storage/formats';

export const SOUNDS: Record<SoundName, Note[]> = {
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

const USUAL_GAIN = 0.13;
/** The timbre outside a game, which is soft and a little hollow. */
const PLAIN_TIMBRE = [1, 0, 0.11, 0, 0.04];

/** A note swells and ends within this many seconds, since a sudden edge would click. In between it falls to `FADED`. */
const EDGE = 0.006;
const FADED = 0.004;

/** At full volume, sounds that come together would clip. The browser's compressor makes everything else 3.4 dB louder. */
const LIMITER = { threshold: -6, knee: 0, ratio: 20, attack: 0.001, release: 0.15 };
const UNDO_MAKE_UP = 0.675;

/** The gain for a volume setting. The ear hears loudness by ratios, so the slider's scale is squared. */
export const gainAt = (volume: number) => USUAL_GAIN * (volume / VOLUME.usual) ** 2;

export const tuneOf = (sound: Sound, voice?: Voice): Tune =>
  typeof sound === 'string' ? (voice?.tunes[sound] ?? { notes: SOUNDS[sound] }) : sound;

interface Playing {
  /** A time on the audio clock. */
  start: number;
  gain: number;
  pitch?: number;
  harmonics?: number[];
  output?: AudioNode;
}

/** Turns notes into audio nodes. It knows no settings and no clock, so it can also render offline. */
export class Synthesiser {
  readonly output: AudioNode;
  private readonly waves = new WeakMap<number[], PeriodicWave>();
  private hiss?: AudioBuffer;

  constructor(
    readonly context: BaseAudioContext,
    destination: AudioNode = context.destination,
  ) {
    this.output = new DynamicsCompressorNode(context, LIMITER);
    this.output.connect(new GainNode(context, { gain: UNDO_MAKE_UP })).connect(destination);
  }

  tone(harmonics = PLAIN_TIMBRE): OscillatorNode {
    const { context, waves } = this;
    const periodicWave =
      waves.get(harmonics) ?? new PeriodicWave(context, { imag: [0, ...harmonics] });
    waves.set(harmonics, periodicWave);
    return new OscillatorNode(context, { periodicWave });
  }

  play({ notes = [], noise = [] }: Tune, playing: Playing): void {
    const { context } = this;
    const { gain, pitch = 1, harmonics, output = this.output } = playing;
    for (const note of [...notes, ...noise]) {
      const [hertz, seconds, delay = 0, slideTo = hertz] = note;
      const start = playing.start + delay;
      const source = noise.includes(note) ? this.noise() : this.tone(harmonics);
      const pitched =
        source instanceof OscillatorNode
          ? source
          : (source.connect(
              new BiquadFilterNode(context, { type: 'bandpass' }),
            ) as BiquadFilterNode);
      // Without this, Chromium plays a late note's first samples at 440 Hz, and the change of pitch clicks.
      pitched.frequency.value = hertz * pitch;
      pitched.frequency.setValueAtTime(hertz * pitch, start);
      pitched.frequency.exponentialRampToValueAtTime(slideTo * pitch, start + seconds);
      const loudness = new GainNode(context, { gain: 0 });
      loudness.gain.setValueAtTime(0, start);
      loudness.gain.linearRampToValueAtTime(gain, start + EDGE);
      loudness.gain.exponentialRampToValueAtTime(gain * FADED, start + seconds);
      loudness.gain.linearRampToValueAtTime(0, start + seconds + EDGE);
      pitched.connect(loudness).connect(output);
      source.onended = () => loudness.disconnect();
      source.start(start);
      source.stop(start + seconds + EDGE);
    }
  }

  private noise(): AudioBufferSourceNode {
    const { context } = this;
    if (!this.hiss) {
      this.hiss = context.createBuffer(1, context.sampleRate, context.sampleRate);
      // The noise is far louder than full scale, because the filter lets little of it through.
      this.hiss
        .getChannelData(0)
        .forEach((_, index, samples) => (samples[index] = 6 * Math.random() - 3));
    }
    return new AudioBufferSourceNode(context, { buffer: this.hiss });
  }
}
