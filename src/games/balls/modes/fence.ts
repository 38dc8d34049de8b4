import { say } from '../../../core/language/phrase';
import type { Unbind } from '../../../core/unbind';
import type { Tool } from '../../../session/base-session';
import type { Host } from '../../../session/host';
import type { Session } from '../../../session/session';
import { comboPitch } from '../../../session/sounds';
import type { FenceEvent, WallBuilt } from '../rules/fence/events';
import { percentFilled, type Field, type Wall } from '../rules/fence/field';
import { timeAfter } from '../rules/fence/time';
import { claimChord, LEVEL_EVENT_SOUNDS, WALL_BROKEN, WALL_BUILT } from './sounds';

export const DIRECTIONS = ['upright', 'across'] as const;

/** The part of a session that playing Fence needs. A room's board has it too, without a pause or a next level. */
type FencePlay<Setup, State> = Pick<
  Session<Setup, State, Wall>,
  'state' | 'shown' | 'isRunning' | 'isOver' | 'move' | 'advance' | 'events' | 'replayEvents'
> & { goOn?(): void; togglePause?(): void };

/** What the levels, Endless and a room share: building walls, and the sounds and announcements that follow. */
export abstract class FenceMode<Setup, State extends Field> {
  abstract readonly session: FencePlay<Setup, State>;
  /** The direction of the next wall on the screen, where the field may be turned by a quarter. */
  abstract readonly direction: Tool<(typeof DIRECTIONS)[number]>;
  /** How many walls in a row have been finished in this level. Each one sounds higher than the last. */
  protected streak = 0;

  constructor(protected readonly host: Host) {}

  /** The field on the screen: the player's own, or a moment of a replay. */
  get shown(): State {
    return this.session.shown.state;
  }

  open(): Unbind {
    return this.session.events.listen((event) => this.tell(event));
  }

  /** The music quickens as the field fills, and is at its quickest on the last life. */
  tension(): number {
    return this.shown.lives === 1 ? 1 : percentFilled(this.shown) / 100;
  }

  toggleDirection(): void {
    this.direction.value = this.direction.value === 'upright' ? 'across' : 'upright';
    this.host.playSound('tick');
  }

  startWall(wall: Wall): void {
    if (this.session.isRunning && this.session.move(wall)) this.host.playSound('launch');
  }

  /** Runs one step of physics. The session has no clock, so the scene calls this as its frames pass. */
  step(): void {
    this.session.advance(timeAfter(this.session.state.steps + 1));
  }

  private tell(event: FenceEvent): void {
    const { host } = this;
    if (event.kind === 'built') return this.tellBuilt(event);
    if (event.kind === 'broken') {
      this.streak = 0;
      host.playSound(WALL_BROKEN);
      return host.announce(say('balls.lifeLost', { lives: event.lives }));
    }
    host.playSound(LEVEL_EVENT_SOUNDS[event.kind]);
    if (event.kind !== 'bite') host.announce(say(`balls.happening.${event.kind}`));
  }

  private tellBuilt({ percent, gain, isFinished }: WallBuilt): void {
    const { host } = this;
    host.playSound(WALL_BUILT);
    if (isFinished)
      host.playSound(claimChord(gain), { volume: 0.7, pitch: comboPitch(this.streak++) });
    host.announce(say('balls.nowFilled', { percent }));
  }
}
