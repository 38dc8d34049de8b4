// Runs in the page. Renders audio offline, and measures it.
import { Random } from '../../src/core/random';
import { Synthesiser } from '../../src/platform/synthesiser';

const RATE = 48_000;
/** The two filters of ITU-R BS.1770, which weigh a sound as the ear does. */
const K_WEIGHTING = [
  { feedforward: [1.53512486, -2.69169619, 1.19839281], feedback: [1, -1.69065929, 0.73248077] },
  { feedforward: [1, -2, 1], feedback: [1, -1.99004745, 0.99007225] },
];
/** No tone reaches this high, so whatever is found up here comes from a jump in the wave. */
const ABOVE_ALL_TONES = Array(4).fill({ type: 'highpass', frequency: 21_500 });

const decibels = (ratio) => 20 * Math.log10(ratio);

function peakOf(samples) {
  let peak = 0;
  for (let at = 0; at < samples.length; at++) peak = Math.max(peak, Math.abs(samples[at]));
  return peak;
}

/** Noise jumps all the time, and would hide a click. So a smooth render hums where it would hiss. */
function chooseNoise(isSmooth) {
  const random = Random.seeded('noise');
  let sample = 0;
  Math.random = isSmooth
    ? () => 0.5 + 0.15 * Math.sin((2 * Math.PI * 1000 * sample++) / RATE)
    : () => random.below(1e9) / 1e9;
}

/**
 * Returns the wave and a filtered copy: its jumps for a smooth render, and otherwise the wave as the ear weighs it.
 * `direct` returns pairs of a time and what to do then.
 */
async function render(seconds, direct, isSmooth) {
  chooseNoise(isSmooth);
  const context = new OfflineAudioContext(2, Math.ceil(seconds * RATE), RATE);
  const input = new GainNode(context);
  const channels = new ChannelMergerNode(context, { numberOfInputs: 2 });
  [
    [],
    isSmooth
      ? ABOVE_ALL_TONES.map((filter) => new BiquadFilterNode(context, filter))
      : K_WEIGHTING.map((filter) => new IIRFilterNode(context, filter)),
  ].forEach((filters, channel) =>
    filters.reduce((from, to) => from.connect(to), input).connect(channels, 0, channel),
  );
  channels.connect(context.destination);
  const cues = direct(new Synthesiser(context, input), input);
  const acted = cues.map(([time, act]) =>
    context
      .suspend(time)
      .then(act)
      .finally(() => context.resume()),
  );
  const [buffer] = await Promise.all([context.startRendering(), ...acted]);
  return [0, 1].map((channel) => buffer.getChannelData(channel));
}

/** How much of a jump of 1 is left above all tones. */
const unitJump = render(
  0.1,
  ({ context }, input) => {
    const step = new ConstantSourceNode(context);
    step.connect(input);
    step.start(0.05);
    return [];
  },
  true,
).then(([, jumps]) => peakOf(jumps));

/** The mean square of each hundredth of a second. */
function powersOf(samples) {
  const size = RATE / 100;
  const powers = new Float64Array(Math.floor(samples.length / size));
  for (let at = 0; at < powers.length * size; at++)
    powers[Math.floor(at / size)] += (samples[at] * samples[at]) / size;
  return powers;
}

const lufsOf = (powers) =>
  -0.691 + 10 * Math.log10(powers.reduce((sum, power) => sum + power) / powers.length);

/** The peak in dB of full scale, and in LUFS the loudness of the whole and of its loudest tenth of a second. */
export async function levels(seconds, direct) {
  const [wave, weighted] = await render(seconds, direct, false);
  const powers = powersOf(weighted);
  return {
    peak: decibels(peakOf(wave)),
    loudness: lufsOf(powers),
    loudest: powers.reduce(
      (most, _, at) => (at < 10 ? most : Math.max(most, lufsOf(powers.slice(at - 10, at)))),
      -Infinity,
    ),
    tail: decibels(peakOf(wave.subarray(-RATE / 20))),
  };
}

/** The largest jump in the wave, in dB of the sound's own peak. */
export async function click(seconds, direct) {
  const unit = await unitJump;
  const [wave, jumps] = await render(seconds, direct, true);
  return decibels(peakOf(jumps) / unit / peakOf(wave));
}
