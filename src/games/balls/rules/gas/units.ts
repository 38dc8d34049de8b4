// Masses are in atomic units. Lengths and times are in the world's units, which these constants convert.

export const NANOMETRE = 20;
export const PICOSECONDS_A_STEP = 0.4;
/** One metre per second in the world's units: one unit per step is 125 m/s. */
export const METRE_A_SECOND = 1 / 125;
/** The world's unit of energy, 1 u times (125 m/s)², in zeptojoules. One zeptojoule is 1 mN/m times 1 nm². */
export const ZEPTOJOULES = 1.66053907e-27 * 125 ** 2 * 1e21;
/** Boltzmann's constant, in zeptojoules per kelvin. */
export const BOLTZMANN = 0.01380649;
