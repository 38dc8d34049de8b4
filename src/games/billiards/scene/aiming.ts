import { signal } from '@preact/signals';
import { clamp, distance, inset, length, nearest, type Point } from '../../../core/geometry';
import { arrows, type Shortcuts } from '../../../platform/keys';
import { playSound } from '../../../platform/sound';
import { SLOP } from '../../../stage/gestures';
import { LEFT, RIGHT, type Drag, type Pointer } from '../../../stage/pointers';
import type { Playable } from '../modes/playable';
import { powerOf } from '../rules/physics/pull';
import { FULL_POWER, type Shot } from '../rules/physics/shot';
import { TURTLE_RADIUS } from '../rules/table/table';
import type { TablePainter } from './table-painter';

export interface Aim {
  turtle: number;
  /** The heading is in radians on the table. The power is a fraction of full power, and 0 cancels the shot. */
  heading: number;
  power: number;
  /** The two ends of the pull on the screen. An aim by keys has none. */
  pull?: [from: Point, to: Point];
}

const LONGEST_PULL = 170;

export const shotOf = ({ turtle, heading, power }: Aim): Shot => ({
  turtle,
  vx: power * FULL_POWER * Math.cos(heading),
  vy: power * FULL_POWER * Math.sin(heading),
});

/** Turns drags and keys into shots. */
export class Aiming {
  readonly aim = signal<Aim | undefined>();
  private last = { turtle: -1, heading: 0, power: 0.6 };
  private takenHint?: Shot;

  constructor(
    private readonly play: () => Playable,
    private readonly view: TablePainter,
    private readonly canvas: HTMLElement,
  ) {}

  /** A press on the empty table pulls the last turtle from there, so that the finger does not hide the aim. */
  begin(start: Pointer): Drag | undefined {
    const { view } = this;
    const play = this.play();
    if (play.session.replay.value) {
      play.session.stopWatching();
      return undefined;
    }
    if (start.buttons === RIGHT) play.addAt?.(view.toTable(start));
    if (start.buttons !== LEFT || this.aim.value?.pull) return undefined;
    const ready = this.ready();
    const pressed = nearest(ready, view.toTable(start), view.reach(start.touch));
    const chosen =
      pressed ??
      ready.find(({ turtle }) => turtle === this.last.turtle) ??
      nearest(ready, view.toTable(start));
    const from = pressed ? view.toScreen(pressed) : start;
    let isTap = !pressed;
    const move = (to: Pointer) => {
      isTap &&= distance(start, to) <= SLOP;
      if (!chosen || isTap) return;
      const { x, y } = this.canvas.getBoundingClientRect();
      const screen = inset({ x: -x, y: -y, width: innerWidth, height: innerHeight }, 1);
      const scale = {
        slack: Math.max(12, TURTLE_RADIUS * view.scale),
        longest: Math.max(110, LONGEST_PULL * view.scale),
      };
      const a = view.toTable(from);
      const b = view.toTable(to);
      // A finger that lands off the turtle's centre does not count as a pull until it has moved.
      const power = distance(start, to) < 4 ? 0 : powerOf(from, to, screen, scale);
      this.set({
        turtle: chosen.turtle,
        heading: Math.atan2(a.y - b.y, a.x - b.x),
        power,
        pull: [from, to],
      });
    };
    move(start);
    return {
      move,
      end: (at) => {
        move(at);
        if (isTap && start.touch) play.addAt?.(view.toTable(start));
        this.release();
      },
      cancel: () => (this.aim.value = undefined),
    };
  }

  get shortcuts(): Shortcuts {
    return {
      ...arrows((dx, dy) => this.steer(-3 * dx, -0.05 * dy)),
      ...arrows((dx, dy) => this.steer(-0.25 * dx, -0.01 * dy), 'Shift+'),
      Space: () => {
        const ready = this.ready();
        const next =
          this.aim.value && (ready.find(({ turtle }) => turtle > this.last.turtle) ?? ready.at(0));
        if (next) this.last.turtle = next.turtle;
        this.steer(0, 0);
      },
      Enter: () => (this.aim.value ? this.release() : this.steer(0, 0)),
      Backspace: () => (this.aim.value = undefined),
    };
  }

  private ready() {
    const play = this.play();
    return play.simulation.positions.flatMap(({ x, y }, turtle) =>
      play.canShoot(turtle) ? [{ x, y, turtle }] : [],
    );
  }

  private steer(degrees: number, more: number): void {
    this.takeUpHint();
    const ready = this.ready();
    const chosen = ready.find(({ turtle }) => turtle === this.last.turtle) ?? ready.at(0);
    this.play().session.stopWatching();
    if (chosen)
      this.set({
        turtle: chosen.turtle,
        heading: this.last.heading + (degrees * Math.PI) / 180,
        power: clamp(this.last.power + more, 0.05, 1),
      });
  }

  /** The aim by keys jumps to each new hint once, because matching its line with the arrow keys would be tedious. */
  private takeUpHint(): void {
    const hint = this.play().shownShot?.value;
    if (!hint || hint === this.takenHint || !this.play().canShoot(hint.turtle)) return;
    const { turtle, vx, vy } = (this.takenHint = hint);
    this.last = { turtle, heading: Math.atan2(vy, vx), power: length(vx, vy) / FULL_POWER };
  }

  private set(aim: Aim): void {
    if (this.aim.value?.turtle !== aim.turtle) playSound('tap');
    this.last = { turtle: aim.turtle, heading: aim.heading, power: aim.power || this.last.power };
    this.aim.value = aim;
  }

  private release(): void {
    const aim = this.aim.value;
    this.aim.value = undefined;
    if (aim && aim.power > 0 && this.play().canShoot(aim.turtle)) this.play().shoot(shotOf(aim));
  }
}
