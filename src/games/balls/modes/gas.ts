import { signal } from '@preact/signals';
import { joined, numeral, say } from '../../../core/language/phrase';
import { MEGABYTE } from '../../../core/limits';
import type { OpenedFile, Opener, SharedFile } from '../../../session/files';
import type { Origin } from '../../../session/formats';
import type { Host } from '../../../session/host';
import type { Mode } from '../../../session/mode';
import { heat, letOut, pump, setDivider } from '../rules/gas/controls';
import { gasFormat, gasSetUpFormat, type GasInPlay } from '../rules/gas/formats';
import {
  MOST_PARTICLES,
  particlesOf,
  TEMPERATURE,
  temperatureOf,
  type Kind,
} from '../rules/gas/gas';
import { newGauge } from '../rules/gas/gauge';
import { isPistonFree, setHold } from '../rules/gas/hold';
import { aimPiston, isTooHot } from '../rules/gas/piston';
import { experimentSetUp, gasFrom, setUpOf, type GasSetUp } from '../rules/gas/set-ups';
import { recordReading, step } from '../rules/gas/step';
import { HOLDS, servedSide, type GasExperiment, type Hold, type Side } from '../rules/gas/vessel';
import { timeSettingsFormat } from '../rules/labs/formats';
import { SAMPLE_EVERY } from '../rules/labs/readings';
import { Lab } from './lab';
import { HISS, SLIDE } from './sounds';

export const SIDE_NAMES = ['A', 'B'] as const;

export type GasAction = Kind | 'heat' | 'cool';

const startedGas = (start: GasSetUp): GasInPlay => ({ ...gasFrom(start), start });

export class GasMode implements Mode {
  readonly session: Lab<GasInPlay> = new Lab(this.host, {
    format: gasFormat,
    first: () => startedGas(experimentSetUp('boyle', this.host.freshSeed())),
    view: {
      format: timeSettingsFormat,
      first: { slow: false, paused: false },
      key: 'balls-pace:gas',
    },
  });
  readonly files: Opener = { maxBytes: MEGABYTE, open: (file) => this.openFile(file) };
  /** The side that the pump and the heater act on while the divider is in. */
  readonly sideName = this.session.tool(SIDE_NAMES);
  /** Whether the device is too slow to run the gas at full speed. */
  readonly slowed = signal(false);
  /** The view sets this, to animate the pump or the heater. */
  afterAction?: (action: GasAction) => void;

  constructor(private readonly host: Host) {}

  get gas(): GasInPlay {
    return this.session.state;
  }

  get side(): Side {
    return this.sideName.value === 'A' ? 0 : 1;
  }

  /** Whether the two sides are worth telling apart: the divider is in, or was at the start. */
  get hasSides(): boolean {
    return this.gas.divider !== undefined || this.gas.start.divider !== undefined;
  }

  shared(): SharedFile {
    const { gas } = this;
    const isUnchanged = gas.steps === 0 && !this.session.attempt.isTouched;
    const content = gasSetUpFormat.encode(isUnchanged ? gas.start : setUpOf(gas, gas.start.seed));
    return { name: 'gas.json', content, about: say('balls.linkToGas') };
  }

  step(): void {
    this.advance();
    if (this.gas.steps % SAMPLE_EVERY === 0) this.session.refresh();
  }

  stepOnce(): void {
    this.session.pause();
    this.advance();
    this.session.refresh();
  }

  pump(kind: Kind): void {
    if (!pump(this.gas, this.side, kind))
      return this.host.warn(say('balls.mostParticles', { limit: MOST_PARTICLES }));
    this.noteChange(kind);
    this.host.playSound(HISS, { pitch: kind === 'light' ? 1.3 : 0.8 });
  }

  heat(direction: 1 | -1): void {
    const { gas, side } = this;
    const particles = particlesOf(gas, { side: servedSide(gas, side) });
    if (!heat(gas, side, direction))
      return this.host.warn(
        particles.length > 0 ? say('balls.heaterRange', TEMPERATURE.heater) : say('balls.noGas'),
      );
    this.noteChange(direction > 0 ? 'heat' : 'cool');
    this.host.playSound(direction > 0 ? 'pop' : 'unpop', { volume: 0.6 });
    this.host.announce(
      say('balls.kelvins', { value: Math.round(temperatureOf(gas.world, particles)) }),
    );
  }

  letOut(): void {
    letOut(this.gas, this.side);
    this.noteChange();
    this.host.playSound(HISS, { pitch: 0.6 });
  }

  /** The divider is put in halfway along the box. */
  toggleDivider(): void {
    const { gas } = this;
    setDivider(gas, gas.divider === undefined ? gas.piston / 2 : undefined);
    this.noteChange();
    this.host.playSound(SLIDE);
  }

  aimPiston(target: number): void {
    const { gas } = this;
    if (!isPistonFree(gas))
      return this.host.tell(
        say(gas.hold === 'area' ? 'balls.pistonLocked' : 'balls.pistonRegulated'),
      );
    if (target < gas.piston && isTooHot(gas))
      return this.host.tell(say('balls.tooHot', { limit: TEMPERATURE.most }));
    aimPiston(gas, target);
    if (this.session.isPaused) this.host.tell(say('balls.pistonWaits'));
    this.session.refresh({ byPlayer: true });
  }

  hold(hold: Hold): void {
    setHold(this.gas, hold);
    this.session.edit();
    this.host.playSound('knock', { volume: 0.5 });
  }

  holdNext(): void {
    const hold = HOLDS[(HOLDS.indexOf(this.gas.hold) + 1) % HOLDS.length];
    this.hold(hold);
    this.host.announce(joined([say('balls.holdConstant'), say(`balls.hold.${hold}`)], ': '));
  }

  /** `pressure` is in mN/m. */
  setHeldPressure(pressure: number): void {
    if (this.gas.hold !== 'pressure') return;
    this.gas.heldPressure = pressure;
    this.session.refresh({ byPlayer: true });
  }

  async clearPoints(): Promise<void> {
    const count = this.gas.points.length;
    const question = { text: say('balls.askClearPoints', { count }), agree: say('balls.clear') };
    if (count > 1 && (await this.host.ask(question)) !== true) return;
    this.gas.points = [];
    // A settled gauge would put its point straight back.
    this.gas.gauge = newGauge();
    this.noteChange();
    this.host.playSound('unpop');
  }

  setSlowPiston(isSlow: boolean): void {
    this.gas.isSlow = isSlow;
    this.session.refresh({ byPlayer: true });
  }

  async start(experiment: GasExperiment): Promise<void> {
    const setUp = experimentSetUp(experiment, this.host.freshSeed());
    if (await this.replace(this.withPoints(setUp), { kind: 'fresh' })) this.session.resume();
  }

  async startOver(): Promise<void> {
    await this.replace(this.withPoints(this.gas.start), this.session.attempt.origin);
  }

  /** The points are a lesson's results, so they stay from one law to the next, until the student clears them. */
  private withPoints(setUp: GasSetUp): GasSetUp {
    return { ...setUp, points: this.gas.points };
  }

  private advance(): void {
    const point = step(this.gas);
    if (!point) return;
    const { area, temperature, pressure } = point;
    this.host.playSound('pop', { volume: 0.4, pitch: 1.5 });
    this.host.announce(
      say('balls.pointMeasured', { area, temperature, pressure: numeral(pressure, 2) }),
    );
  }

  private noteChange(action?: GasAction): void {
    recordReading(this.gas);
    this.session.edit();
    if (action) this.afterAction?.(action);
  }

  private async openFile(file: OpenedFile): Promise<void> {
    const setUp = gasSetUpFormat.decode(file.text());
    if (file.origin.kind === 'link') await this.session.openLink(startedGas(setUp));
    else await this.replace(setUp, file.origin);
  }

  private replace(setUp: GasSetUp, origin: Origin): Promise<boolean> {
    return this.session.replace(startedGas(setUp), origin, {
      text: say('balls.replaceSetUp'),
      agree: say('common.replace'),
    });
  }
}
