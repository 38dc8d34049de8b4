import type { ReadonlySignal, Signal } from '@preact/signals';
import { length } from '../../../core/geometry';
import { say, sentences } from '../../../core/language/phrase';
import type { BackgroundWork, Host, NoticeAction } from '../../../session/host';
import { FULL_POWER, type Shot } from '../rules/physics/shot';
import { shotsTaken, type Round } from '../rules/round/round';
import type { Plan } from '../rules/solver/solver';
import type { Layout, Positions } from '../rules/table/layout';
import type { BilliardsJobs } from './jobs';
import type { Playable } from './playable';

interface HintedPlay extends Playable {
  readonly round: Round;
  readonly isRolling: ReadonlySignal<boolean>;
  readonly shownShot: Signal<Shot | undefined>;
}

interface Options {
  table: () => { par?: number; solution?: Shot[] };
  noteHelp: () => void;
  /** For a mode in which a shot can be taken back. */
  undo?: () => void;
}

/** Asks the solver for a shot from where the turtles lie, and shows it. */
export class Hints {
  /** The last plan, and how many shots had been played before it. */
  private last?: { layout: Layout; shotsBefore: number; shots: Shot[] };
  /** The positions that the solver is working on. */
  private askedAt?: Positions;

  constructor(
    private readonly host: Host,
    private readonly work: BackgroundWork<BilliardsJobs>,
    private readonly play: HintedPlay,
    private readonly options: Options,
  ) {}

  /** Asking again while the solver works does not restart its search. */
  async show(): Promise<void> {
    const { positions } = this.play.round;
    if (this.askedAt === positions || this.play.isRolling.value) return;
    this.askedAt = positions;
    await this.host.tryAsync(() => this.ask());
    if (this.askedAt === positions) this.askedAt = undefined;
  }

  private async ask(): Promise<void> {
    const { play } = this;
    const { round } = play;
    const { layout, positions } = round;
    const { par } = this.options.table();
    const answer = await this.work.run('hint', {
      layout,
      positions,
      lead: this.leadFor(round),
      enough: par && par - shotsTaken(round),
    });
    // The player may have made a move while the solver worked.
    if (!answer || play.round.positions !== positions) return;
    if (answer.plan) this.showPlan(round, answer.plan, par);
    else {
      const undo = this.undoActionFor(round);
      this.host.tell(say(undo ? 'billiards.hint.undo' : 'billiards.hint.none'), undo);
    }
  }

  private showPlan(round: Round, { shots, score }: Plan, par = Infinity): void {
    const [shot] = shots;
    this.last = { layout: round.layout, shotsBefore: round.shots, shots };
    this.options.noteHelp();
    this.play.session.stopWatching();
    this.play.shownShot.value = shot;
    const power = Math.round((100 * length(shot.vx, shot.vy)) / FULL_POWER);
    const missesPar = this.undoActionFor(round) && shotsTaken(round) + score > par;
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

  private undoActionFor({ shots }: Round): NoticeAction | undefined {
    const { undo } = this.options;
    return undo && shots > 0 ? { label: say('common.undo'), run: undo } : undefined;
  }

  /** The shots that the solver tries first. A player who followed the last hint is near the rest of its plan. */
  private leadFor({ layout, shots }: Round): Shot[] | undefined {
    const { last } = this;
    return last?.layout === layout && last.shotsBefore <= shots && shots > 0
      ? last.shots.slice(shots - last.shotsBefore)
      : this.options.table().solution?.slice(shots);
  }
}
