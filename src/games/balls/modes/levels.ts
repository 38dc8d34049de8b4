import { say } from '../../../core/language/phrase';
import type { Contest } from '../../../session/legacy/contest';
import type { Ending } from '../../../session/legacy/game-rules';
import type { Host } from '../../../session/host';
import { Session } from '../../../session/legacy/session';
import { joinProgress, progressFormat, roundFormat } from '../rules/levels/formats';
import { LEVELS } from '../rules/levels/levels';
import { recordingOf, rerun, seek, type Recording } from '../rules/levels/rerun';
import { grow, newRound, phaseOf, starsOf, step, type Round } from '../rules/levels/round';
import { stickersForLevels } from '../rules/levels/stickers';
import { DIRECTIONS, ENDINGS, Fencing, STEP_TIME } from './fencing';
import { HAPPENING_SOUNDS } from './sounds';

const hasBegun = ({ peak, growing, broken }: Round) =>
  peak > 0 || growing !== undefined || broken > 0;

const CONTEST: Contest<Round> = {
  measure: 'score',
  figure: ({ score }) => score,
  rerun,
  fromStart: ({ number }) => newRound(number),
  progress: ({ score }) => score,
  elapsed: ({ log }) => log?.steps ?? Infinity,
};

export class LevelsMode extends Fencing<Round, Recording> {
  readonly progress = this.host.stored(progressFormat, () => ({}));
  readonly session: Session<Round, Recording> = new Session<Round, Recording>(this.host, {
    format: roundFormat,
    autosaves: true,
    fresh: (level) => newRound(((level - 1) % LEVELS.length) + 1),
    firstOpenLevel: () => LEVELS.find(({ number }) => !this.starsOf(number))?.number ?? 1,
    hasBegun,
    ending: (round) => ENDINGS[phaseOf(round)],
    // Only a growing wall and a snail's seconds are at risk.
    waitsForPlayer: ({ growing, slowFor }) => growing !== undefined || slowFor > 0,
    onReplaced: () => (this.claims = 0),
    record: (round, ending) => this.keepBest(round, ending),
    feats: (round, isFair) => stickersForLevels(this.progress.value, isFair ? round : undefined),
    replayOf(round) {
      const subject = recordingOf(round);
      return subject && { subject, duration: subject.steps * STEP_TIME };
    },
    contest: { ...CONTEST, best: ({ number }) => this.progress.value[number]?.score },
  });
  readonly direction = this.session.tool(DIRECTIONS);

  constructor(host: Host) {
    super(host, { grow, step, phaseOf, seek });
  }

  recordId(): string {
    return 'stars';
  }

  starsOf(number: number): number {
    return this.progress.value[number]?.stars ?? 0;
  }

  retry(): Promise<boolean> {
    const { state, attempt } = this.session;
    const manner = { isQuick: true, isRetry: true };
    return this.session.begin(newRound(state.number), attempt.origin, manner);
  }

  override step(): void {
    const { happenings } = this.session.state;
    const known = happenings.length;
    super.step();
    for (const { kind } of happenings.slice(known)) {
      this.host.playSound(HAPPENING_SOUNDS[kind]);
      if (kind !== 'bite') this.host.announce(say(`balls.happening.${kind}`));
      this.session.refresh();
    }
  }

  private keepBest(round: Round, ending?: Ending): boolean {
    if (ending !== 'won') return false;
    const { number, score } = round;
    const former = this.progress.value[number]?.score;
    this.progress.value = joinProgress(this.progress.value, {
      [number]: { stars: starsOf(round), score },
    });
    return former !== undefined && score > former;
  }
}
