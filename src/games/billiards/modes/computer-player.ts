import { computed, effect, signal, untracked } from '@preact/signals';
import { say } from '../../../core/language/phrase';
import type { Unbind } from '../../../core/unbind';
import type { Host } from '../../../session/host';
import type { Strength } from '../rules/match/computer';
import type { Match } from '../rules/match/match';
import type { MatchGame } from '../rules/match/rules';
import { withoutPast } from '../rules/round/past';
import type { BilliardsJobs } from './jobs';
import type { TurnPlay } from './turn-play';

/** The milliseconds for which the computer shows its aim, so that the player can follow its shot. */
const AIMING_TIME = 650;

/** Makes the computer's moves in a match. It thinks in the worker, and shoots as a player does. */
export class ComputerPlayer {
  private readonly work = this.host.newWork<BilliardsJobs>();
  /** Raised when the player asks for another try after the worker has crashed. */
  private readonly retries = signal(0);

  constructor(
    private readonly host: Host,
    private readonly play: TurnPlay<Match>,
  ) {}

  /** `gameToAnswer` returns the game while it waits for the opponent's shot, and undefined at other times. */
  follow(gameToAnswer: () => MatchGame | undefined): Unbind {
    const waiting = computed(gameToAnswer);
    return effect(() => {
      const game = waiting.value;
      const opponent = game?.setup.opponent;
      this.retries.valueOf();
      if (!game || !opponent || opponent === 'friend' || opponent === 'link') return undefined;
      return untracked(() => this.takeTurn(game.state, opponent));
    });
  }

  /** Returns a function that calls the turn off. */
  private takeTurn(match: Match, strength: Strength): Unbind {
    const { host, play, work } = this;
    let stopAiming: Unbind | undefined;
    const aimAndShoot = async () => {
      const seed = host.freshSeed();
      const shot = await work.run('shot', { match: withoutPast(match), strength, seed });
      if (!shot) return;
      play.shownShot.value = shot;
      stopAiming = host.after(AIMING_TIME, () => play.shoot(shot));
    };
    const retry = () => {
      host.clearNotice();
      this.retries.value++;
    };
    void host.tryAsync(aimAndShoot, { label: say('common.retry'), run: retry });
    return () => {
      work.cancel();
      stopAiming?.();
      play.shownShot.value = undefined;
    };
  }
}
