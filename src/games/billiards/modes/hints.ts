import { length } from '../../../core/geometry';
import { say, sentences } from '../../../core/language/phrase';
import type { BackgroundWork, Host, NoticeAction } from '../../../session/host';
import type { Layout, Positions, Shot } from '../rules/table/layout';
import { shotsTaken, type Round } from '../rules/physics/round';
import { FULL_POWER } from '../rules/physics/simulation';
import type { Plan } from '../rules/solver/solver';
import type { BilliardsJobs } from './jobs';
import type { TurnPlay } from './turn-play';

interface HintRules {
  table: () => { par?: number; solution?: Shot[] };
  noteHelp: () => void;
  /** Where a shot can be taken back. */
  undo?: () => void;
}

/** Asks the solver for a shot from where the turtles lie, and shows it. */
export class Hints {
  /** The last plan, and how many turns had been played before it. */
  private last?: { layout: Layout; turns: number; shots: Shot[] };
  /** Where the turtles lay when the solver was asked, until it answers. */
  private askedAt?: Positions;

  constructor(
    private readonly host: Host,
    private readonly work: BackgroundWork<BilliardsJobs>,
    private readonly play: TurnPlay,
    private readonly rules: HintRules,
  ) {}

  /** Asking again must not start the search over. */
  readonly show = async () => {
    const { positions } = this.play.round;
    if (this.askedAt === positions || this.play.isRolling.value) return;
    this.askedAt = positions;
    await this.host.tryLater(() => this.ask());
    if (this.askedAt === positions) this.askedAt = undefined;
  };

  private async ask(): Promise<void> {
    const { play } = this;
    const { round } = play;
    const { layout, positions } = round;
    const { par } = this.rules.table();
    const answer = await this.work.run('hint', {
      layout,
      positions,
      lead: this.leadFor(round),
      enough: par && par - shotsTaken(round),
    });
    // The player may have gone on while the solver worked.
    if (!answer || play.round.positions !== positions) return;
    if (answer.plan) this.tellPlan(round, answer.plan, par);
    else {
      const undo = this.undoFor(round);
      this.host.tell(say(undo ? 'billiards.hint.undo' : 'billiards.hint.none'), undo);
    }
  }

  private tellPlan(round: Round, { shots, score }: Plan, par = Infinity): void {
    const [shot] = shots;
    this.last = { layout: round.layout, turns: round.turns.length, shots };
    this.rules.noteHelp();
    this.play.session.stopWatching();
    this.play.shownShot.value = shot;
    const power = Math.round((100 * length(shot.vx, shot.vy)) / FULL_POWER);
    const missesPar = this.undoFor(round) && shotsTaken(round) + score > par;
    this.host.tell(
      sentences(
        say('billiards.hint.follow', { power, shots: shots.length }),
        ...(missesPar ? [say('billiards.hint.overPar')] : []),
      ),
      {
        label: say('billiards.playIt'),
        run: () => this.play.shownShot.value === shot && this.play.shoot(shot),
      },
    );
  }

  private undoFor({ turns }: Round): NoticeAction | undefined {
    const { undo } = this.rules;
    return undo && turns.length > 0 ? { label: say('common.undo'), run: undo } : undefined;
  }

  /** Whoever follows a hint by hand lands near its plan, which is then the best place to look. */
  private leadFor({ layout, turns }: Round): Shot[] | undefined {
    const { last } = this;
    return last?.layout === layout && last.turns <= turns.length && turns.length > 0
      ? last.shots.slice(turns.length - last.turns)
      : this.rules.table().solution?.slice(turns.length);
  }
}
