// Maths that gives the same bits in every JavaScript engine, for everything that a replay, a link or a seed reproduces.
// The language fixes the results of + - * / and of `Math.sqrt`, but leaves the last bits of `Math.sin`, `Math.log` and their
// like to the engine. These functions follow the methods and coefficients of Sun's fdlibm, as Node's own do.
// Do not rearrange a formula: that changes its rounding, and with it what stored seeds and links give.

/*!
 * The notice of fdlibm: Copyright (C) 1993 by Sun Microsystems, Inc. All rights reserved.
 * Developed at SunSoft, a Sun Microsystems, Inc. business. Permission to use, copy, modify, and
 * distribute this software is freely granted, provided that this notice is preserved.
 */

const bits = new DataView(new ArrayBuffer(8));

/** The sign, the exponent and the first 20 bits of the fraction. */
function highWordOf(value: number): number {
  bits.setFloat64(0, value);
  return bits.getInt32(0);
}

function fromHighWord(word: number): number {
  bits.setInt32(0, word);
  bits.setInt32(4, 0);
  return bits.getFloat64(0);
}

/** For an exponent from -1022 to 1023. */
const twoToThe = (exponent: number) => fromHighWord((exponent + 1023) << 20);

/** Horner's rule. The constant term comes first. */
function polynomial(coefficients: readonly number[], x: number): number {
  let sum = 0;
  for (let index = coefficients.length - 1; index >= 0; index--)
    sum = coefficients[index] + x * sum;
  return sum;
}

/** For a small whole exponent, which may be negative. */
export function power(base: number, exponent: number): number {
  let product = 1;
  for (let factors = Math.abs(exponent); factors > 0; factors--) product *= base;
  return exponent < 0 ? 1 / product : product;
}

/** Pi over 2 in three parts. The first two are short, so that their whole multiples are exact. */
const HALF_PI = [1.5707963267341256, 6.077100506303966e-11, 2.0222662487959506e-21];
const SINE_CUBIC = -0.16666666666666632;
const SINE = [
  0.00833333333332249, -0.0001984126982985795, 0.0000027557313707070068, -2.5050760253406863e-8,
  1.58969099521155e-10,
];
const COSINE = [
  0.0416666666666666, -0.001388888888887411, 0.00002480158728947673, -2.7557314351390663e-7,
  2.087572321298175e-9, -1.1359647557788195e-11,
];

/** For an angle within pi over 4 of zero. `tail` is the part of the angle that rounding left out of `x`. */
function sineNearZero(x: number, tail: number): number {
  const square = x * x;
  const cube = square * x;
  const rest = polynomial(SINE, square);
  if (tail === 0) return x + cube * (SINE_CUBIC + square * rest);
  return x - (square * (0.5 * tail - cube * rest) - tail - cube * SINE_CUBIC);
}

function cosineNearZero(x: number, tail: number): number {
  const square = x * x;
  const rest = square * (square * polynomial(COSINE, square)) - x * tail;
  const size = Math.abs(x);
  // Taking the same short number from 1 and from half the square lessens the rounding of their difference.
  let shift = 0;
  if (size > 0.78125) shift = 0.28125;
  else if (size >= 0.3) shift = fromHighWord(highWordOf(size / 4));
  return 1 - shift - (0.5 * square - shift - rest);
}

/** The sine of an angle plus so many quarter turns. It is accurate for angles from 0 to a million. */
function turnedSine(angle: number, quarterTurns: number): number {
  const quarters = angle <= Math.PI / 4 ? 0 : Math.round(angle * (2 / Math.PI));
  const rough = angle - quarters * HALF_PI[0];
  const finer = rough - quarters * HALF_PI[1];
  const excess = quarters * HALF_PI[2] - (rough - finer - quarters * HALF_PI[1]);
  const x = finer - excess;
  const tail = finer - x - excess;
  const quadrant = (quarters + quarterTurns) & 3;
  const value = quadrant % 2 === 0 ? sineNearZero(x, tail) : cosineNearZero(x, tail);
  return quadrant < 2 ? value : -value;
}

export const sin = (angle: number) => Math.sign(angle) * turnedSine(Math.abs(angle), 0);
export const cos = (angle: number) => turnedSine(Math.abs(angle), 1);

/** From the Taylor series. Its last bits are not those of `cos` and `sin`, and Billiards' daily tables depend on them. */
export function cosAndSinOfDegrees(degrees: number): [number, number] {
  const angle = ((degrees - 360 * Math.round(degrees / 360)) * Math.PI) / 180;
  let cosine = 1;
  let sine = 1;
  for (let term = 28; term > 0; term -= 2) {
    cosine = 1 - (cosine * angle * angle) / (term * (term - 1));
    sine = 1 - (sine * angle * angle) / (term * (term + 1));
  }
  return [cosine, sine * angle];
}

const ARCTANGENT_ODD = [
  0.3333333333333293, 0.14285714272503466, 0.09090887133436507, 0.06661073137387531,
  0.049768779946159324, 0.016285820115365782,
];
const ARCTANGENT_EVEN = [
  -0.19999999999876483, -0.11111110405462356, -0.0769187620504483, -0.058335701337905735,
  -0.036531572744216916,
];
/** What rounding leaves out of `Math.PI`. */
const PI_TAIL = 1.2246467991473532e-16;

/** An angle near the arctangent of a slope, what rounding left out of that angle, and the tangent of the difference. */
function nearestKnownAngle(slope: number): [angle: number, tail: number, rest: number] {
  if (slope < 0.4375) return [0, 0, slope];
  if (slope < 0.6875)
    return [0.4636476090008061, 2.2698777452961687e-17, (2 * slope - 1) / (2 + slope)];
  if (slope < 1.1875) return [Math.PI / 4, PI_TAIL / 4, (slope - 1) / (slope + 1)];
  if (slope < 2.4375)
    return [0.982793723247329, 1.3903311031230998e-17, (slope - 1.5) / (1 + 1.5 * slope)];
  return [Math.PI / 2, PI_TAIL / 2, -1 / slope];
}

/** For a slope that is not negative. */
function arctangent(slope: number): number {
  const [angle, tail, x] = nearestKnownAngle(slope);
  const square = x * x;
  const fourth = square * square;
  const sum =
    square * polynomial(ARCTANGENT_ODD, fourth) + fourth * polynomial(ARCTANGENT_EVEN, fourth);
  return angle - (x * sum - tail - x);
}

const hasMinusSign = (value: number) => highWordOf(value) < 0;

/** For finite coordinates. */
export function atan2(y: number, x: number): number {
  const acute = y === 0 ? 0 : arctangent(Math.abs(y / x));
  const isLeft = hasMinusSign(x) && (x !== 0 || y === 0);
  const angle = isLeft ? Math.PI - (acute - PI_TAIL) : acute;
  return hasMinusSign(y) ? -angle : angle;
}

/** The logarithm of 2 in two parts. The first is short, so that its whole multiples are exact. */
const LN2 = [0.6931471803691238, 1.9082149292705877e-10];
const LOGARITHM_ODD = [
  0.6666666666666735, 0.2857142874366239, 0.1818357216161805, 0.14798198605116586,
];
const LOGARITHM_EVEN = [0.3999999999940942, 0.22222198432149784, 0.15313837699209373];
const SMALLEST_NORMAL = twoToThe(-1022);

/** The natural logarithm. */
export function log(value: number): number {
  if (value === 0) return -Infinity;
  if (!(value > 0)) return NaN;
  if (value === Infinity) return value;
  if (value < SMALLEST_NORMAL) return log(value * twoToThe(54)) - 54 * Math.LN2;
  // The value is 1 + x times a power of two, with 1 + x between the square roots of 1/2 and 2.
  const word = highWordOf(value);
  const fraction = word & 0xfffff;
  const halvings = fraction >= 0x6a09c ? 1 : 0;
  const exponent = (word >> 20) - 1023 + halvings;
  const x = value / twoToThe(exponent - halvings) / (1 + halvings) - 1;
  const ratio = x / (2 + x);
  const square = ratio * ratio;
  const fourth = square * square;
  const rest =
    square * polynomial(LOGARITHM_ODD, fourth) + fourth * polynomial(LOGARITHM_EVEN, fourth);
  const halfSquare = 0.5 * x * x;
  const isFarFromOne = fraction >= 0x6147a && fraction <= 0x6b851;
  const shortfall = isFarFromOne
    ? halfSquare - (ratio * (halfSquare + rest) + exponent * LN2[1])
    : ratio * (x - rest) - exponent * LN2[1];
  return exponent * LN2[0] - (shortfall - x);
}

const EXPONENTIAL = [
  0.16666666666666602, -0.0027777777777015593, 0.00006613756321437934, -0.0000016533902205465252,
  4.1381367970572385e-8,
];

export function exp(value: number): number {
  if (value > 710) return Infinity;
  if (value < -746) return 0;
  // The result is e to the x times a power of two, with x near zero.
  const exponent = Math.round(value * Math.LOG2E);
  const rough = value - exponent * LN2[0];
  const excess = exponent * LN2[1];
  const x = rough - excess;
  const rest = x - x * x * polynomial(EXPONENTIAL, x * x);
  const scaled = 1 - (excess - (x * rest) / (2 - rest) - rough);
  // The power of two is applied in halves, since the whole may lie outside a double's range.
  const half = exponent >> 1;
  return scaled * twoToThe(half) * twoToThe(exponent - half);
}
