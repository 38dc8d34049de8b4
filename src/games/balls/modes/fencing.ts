import { say } from '../../../core/language/phrase';
import { STEPS_PER_SECOND } from '../../../physics/world';
import type { Host } from '../../../session/host';
import type { Mode } from '../../../session/mode';
import { seeker } from '../../../session/replay/playback';
import type { Session } from '../../../session/legacy/session';
import { rising } from '../../../session/sounds';
import type { Tool } from '../../../session/base-session';
import { percentFilled, type Phase, type WallOutcome, type Yard } from '../rules/fence/yard';
import { claimOf, CRACK, SNAP } from './sounds';

/** Milliseconds. */
export const STEP_TIME = 1000 / STEPS_PER_SECOND;
export const ENDINGS = { playing: undefined, cleared: 'won', lost: 'lost' } as const;
export const DIRECTIONS = ['upright', 'across'] as const;

interface FencingRules<Game, Log> {
  grow: (game: Game, column: number, row: number, upright: boolean) => boolean;
  step: (game: Game) => WallOutcome;
  phaseOf: (game: Game) => Phase;
  seek: (log: Log, steps: number, from?: Game) => Game;
}

/** Building walls, in the levels and in Endless. */
export abstract class Fencing<Game extends Yard = Yard, Log = unknown> implements Mode {
  abstract readonly session: Session<Game, Log>;
  /** As the player sees it, whichever way the field is turned. */
  abstract readonly direction: Tool<(typeof DIRECTIONS)[number]>;
  /** Walls finished in a row, in this level. */
  protected claims = 0;
  private readonly watchedAt = seeker(this.rules.seek);

  constructor(
    protected readonly host: Host,
    private readonly rules: FencingRules<Game, Log>,
  ) {}

  /** The field on the screen: the player's own, or a moment of a replay. */
  get shown(): Game {
    const replay = this.session.replay.value;
    const step = Math.round((replay?.time ?? 0) / STEP_TIME);
    return this.watchedAt(replay?.subject, step) ?? this.session.state;
  }

  turn(): void {
    this.direction.value = this.direction.value === 'upright' ? 'across' : 'upright';
    this.host.playSound('tick');
  }

  grow(column: number, row: number, upright: boolean): void {
    const { session } = this;
    if (!session.isRunning || !this.rules.grow(session.state, column, row, upright)) return;
    session.play();
    this.host.playSound('launch');
  }

  step(): void {
    const game = this.session.state;
    const before = game.growing && percentFilled(game);
    const outcome = this.rules.step(game);
    // The rival's bar moves on once a second.
    if (this.session.attempt.rival && (game.log?.steps ?? 1) % STEPS_PER_SECOND === 0)
      this.session.refresh();
    if (!outcome || before === undefined) return;
    const isBuilt = outcome === 'built';
    this.host.playSound(isBuilt ? SNAP : CRACK);
    if (!isBuilt) this.claims = 0;
    else if (!game.growing && this.rules.phaseOf(game) === 'playing')
      this.host.playSound(claimOf(percentFilled(game) - before), {
        volume: 0.7,
        pitch: rising(this.claims++),
      });
    this.host.announce(
      isBuilt
        ? say('balls.nowFilled', { percent: percentFilled(game) })
        : say('balls.lifeLost', { lives: game.lives }),
    );
    this.session.play();
  }
}
