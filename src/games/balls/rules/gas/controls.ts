// What the student can do to the gas: pump, let out, heat, cool and divide it. Each restarts the gauge, whose
// earlier measurements no longer apply.
import { clamp, range, type Box } from '../../../../core/geometry';
import { cos, log, sin } from '../../../../engine/exact-math';
import {
  KIND_NAMES,
  KINDS,
  MOST_PARTICLES,
  particlesOf,
  setTemperature,
  SMALL_ATOMS,
  TEMPERATURE,
  temperatureOf,
  type Gas,
  type Kind,
} from './gas';
import { newGauge } from './gauge';
import { aimPiston } from './piston';
import { DIVIDER_WIDTH, HEIGHT, inletOf, servedSide, type Side } from './vessel';

export const PUMP_BATCH = 10;

/** Adds particles inside a box, with Maxwell's distribution of speeds and exactly this temperature. */
export function fill(gas: Gas, box: Box, kind: Kind, count: number, temperature: number): void {
  const { world, random } = gas;
  const { mass } = KINDS[kind];
  const radius = KINDS[kind].radius * (gas.hasSmallAtoms ? SMALL_ATOMS : 1);
  const added = range(count).map(() => {
    const speed = Math.sqrt(-log(random.between(1e-6, 1)));
    const angle = random.between(0, 2 * Math.PI);
    return world.add({
      radius,
      mass,
      tag: KIND_NAMES.indexOf(kind),
      vx: speed * cos(angle),
      vy: speed * sin(angle),
      x: box.x + random.between(radius, box.width - radius),
      y: box.y + random.between(radius, box.height - radius),
    });
  });
  setTemperature(world, added, temperature);
}

/** New particles get the temperature of the gas that they join. Returns false if the box is full. */
export function pump(gas: Gas, side: Side, kind: Kind): boolean {
  const count = Math.min(PUMP_BATCH, MOST_PARTICLES - gas.world.count);
  const temperature = temperatureOf(gas.world, particlesOf(gas, { side: servedSide(gas, side) }));
  fill(gas, inletOf(gas, side), kind, count, temperature || TEMPERATURE.room);
  if (count > 0) gas.gauge = newGauge();
  return count > 0;
}

export function letOut(gas: Gas, side: Side): void {
  for (const particle of particlesOf(gas, { side: servedSide(gas, side) }).reverse())
    gas.world.remove(particle);
  gas.gauge = newGauge();
}

/** Heats or cools to the next step of the heater's scale. Returns false if that is not possible. */
export function heat(gas: Gas, side: Side, direction: 1 | -1): boolean {
  const { step, heater } = TEMPERATURE;
  const particles = particlesOf(gas, { side: servedSide(gas, side) });
  const now = temperatureOf(gas.world, particles);
  const wanted = clamp(step * (Math.round(now / step) + direction), heater.min, heater.max);
  if (!((wanted - now) * direction > 0.5)) return false;
  setTemperature(gas.world, particles, wanted);
  gas.gauge = newGauge();
  return true;
}

export function setDivider(gas: Gas, divider: number | undefined): void {
  gas.divider = divider;
  gas.gauge = newGauge();
  const wall = (x: number) => ({
    x: x - DIVIDER_WIDTH / 2,
    y: 0,
    width: DIVIDER_WIDTH,
    height: HEIGHT,
  });
  gas.world.setWalls(divider === undefined ? [] : [wall(divider)]);
  aimPiston(gas, gas.target);
  if (divider === undefined) return;
  // A particle that the divider lands on is moved out to the side that its centre is on.
  const { world } = gas;
  for (const each of particlesOf(gas)) {
    const { x, y } = world.centre(each);
    const clear = world.radius(each) + DIVIDER_WIDTH / 2;
    if (Math.abs(x - divider) < clear)
      world.place(
        each,
        divider + (x > divider ? clear : -clear),
        y,
        world.vx(each),
        world.vy(each),
      );
  }
}
