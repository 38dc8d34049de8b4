import { clamp, mix } from '../../core/geometry';
import { gainAt, type Synthesiser } from '../synthesiser';
import { DRUMS, type Instrument } from './instruments';
import { stepAt, stepsInBar, type Song } from './score';

/** In seconds. Notes are scheduled much further ahead than this, so that a busy page leaves no gap. */
export const SCHEDULE_EVERY = 0.25;
const LOOK_AHEAD = 0.8;
const LEAD_IN = 0.06;
/** The time constants of a change of volume and of a note's release, in seconds. */
const FADE = 0.05;
const RELEASE = 0.035;
/** After so many time constants, a sound has fallen by 70 dB and can be cut off without a click. */
const UNTIL_SILENT = 8;
/** The most that the tension changes from one step to the next, so that the tempo glides. */
const GLIDE = 0.04;

/** One playing of a song, from a bar until it is stopped. */
export class Performance {
  private readonly context = this.synthesiser.context;
  private readonly output = new GainNode(this.context, { gain: 0 });
  private step: number;
  /** When that step is due, on the audio clock. */
  private due = 0;
  private tension?: number;

  constructor(
    private readonly synthesiser: Synthesiser,
    private readonly song: Song,
    firstBar = 0,
  ) {
    this.step = firstBar * stepsInBar(song);
    this.output.connect(synthesiser.output);
  }

  get bar(): number {
    return Math.floor(this.step / stepsInBar(this.song));
  }

  setVolume(volume: number): void {
    const gain = gainAt(volume) * this.song.gain;
    this.output.gain.setTargetAtTime(gain, this.context.currentTime, FADE);
  }

  /** Hands the coming notes to the audio clock. After a stall the song goes on late, and does not rush to catch up. */
  schedule(wanted: number): void {
    const { song, synthesiser, output } = this;
    const now = this.context.currentTime;
    if (this.due < now + LEAD_IN / 2) this.due = now + LEAD_IN;
    for (; this.due < now + LOOK_AHEAD; this.step++) {
      const before = this.tension ?? wanted;
      this.tension = clamp(wanted, before - GLIDE, before + GLIDE);
      const seconds = 60 / mix(...song.tempo, this.tension) / song.stepsInBeat;
      const start = this.due + (this.step % 2) * (song.swing ?? 0) * seconds;
      const { notes, drum } = stepAt(song, this.step, this.tension);
      for (const { instrument, hertz, steps } of notes)
        this.sound(instrument, hertz, start, steps * seconds * instrument.length);
      if (drum) synthesiser.play(DRUMS[drum].tune, { ...DRUMS[drum], start, output });
      this.due += seconds;
    }
  }

  /** Fades out. The notes that are scheduled already run out unheard, and then no node is left. */
  stop(): void {
    const { context, output } = this;
    output.gain.setTargetAtTime(0, context.currentTime, FADE);
    const silence = new ConstantSourceNode(context, { offset: 0 });
    silence.connect(output);
    silence.onended = () => output.disconnect();
    silence.start();
    silence.stop(context.currentTime + UNTIL_SILENT * FADE);
  }

  private sound(instrument: Instrument, hertz: number, start: number, seconds: number): void {
    const { harmonics, gain, attack, decay, sustain } = instrument;
    const end = start + Math.max(seconds, 2 * attack);
    const tone = this.synthesiser.tone(harmonics);
    const envelope = new GainNode(this.context, { gain: 0 });
    tone.frequency.value = hertz;
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(gain, start + attack)
      .setTargetAtTime(gain * sustain, start + attack, decay)
      .setTargetAtTime(0, end, RELEASE);
    tone.connect(envelope).connect(this.output);
    tone.onended = () => envelope.disconnect();
    tone.start(start);
    tone.stop(end + UNTIL_SILENT * RELEASE);
  }
}
