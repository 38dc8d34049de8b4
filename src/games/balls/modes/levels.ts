import type { Game } from '../../../engine/move-log';
import { Campaign } from '../../../session/records/campaign';
import { whyNoRecord } from '../../../session/records/verdicts';
import { Session } from '../../../session/session';
import type { Wall } from '../rules/fence/field';
import { levelType, progressFormat } from '../rules/levels/formats';
import { levelOf, LEVELS, setupOf, type LevelSetup } from '../rules/levels/levels';
import type { Round } from '../rules/levels/round';
import { goalsMet } from '../rules/levels/rules';
import { levelStickers } from '../rules/stickers';
import { DIRECTIONS, FenceMode } from './fence';

export type LevelGame = Game<LevelSetup, Round, Wall>;

export class LevelsMode extends FenceMode<LevelSetup, Round> {
  readonly campaign = new Campaign(this.host, {
    levels: LEVELS,
    format: progressFormat,
    // A win that may set no record, such as one in a friend's challenge, keeps no stars either.
    idOf: ({ setup }: LevelGame, attempt) => (whyNoRecord(attempt) ? undefined : levelOf(setup).id),
    figures: ({ state }) => ({ score: state.score }),
    goals: ({ state }) => goalsMet(state),
  });
  readonly session: Session<LevelSetup, Round, Wall> = new Session(this.host, {
    type: levelType,
    fresh: (level) => setupOf(this.campaign.levelAt(level)),
    firstOpenLevel: () => this.campaign.firstOpenNumber,
    campaign: this.campaign,
    // A player who is away can lose only a growing wall, or the seconds that a snail has given.
    waitsForPlayer: ({ state }) => state.growing !== undefined || state.slowFor > 0,
    onReplaced: () => (this.streak = 0),
    stickers: ({ state }, isFair) =>
      levelStickers(this.campaign.bests.all, isFair ? state : undefined),
    contest: { measure: 'score', best: ({ setup }) => this.bestScoreOn(setup) },
  });
  readonly direction = this.session.tool(DIRECTIONS);

  /** The stars that the game in play has earned, once it is won. A second try at a challenge does not lower them. */
  get stars(): number {
    return this.campaign.starsFor(this.session.game, {});
  }

  /** Whether a hand shows how to swipe. It does until the first level has been cleared. */
  get showsLesson(): boolean {
    const level = levelOf(this.shown);
    return level.number === 1 && this.campaign.starsOn(level) === 0 && this.session.isRunning;
  }

  recordId(): string {
    return 'stars';
  }

  bestScoreOn(level: LevelSetup): number | undefined {
    return this.campaign.bests.of(levelOf(level).id)?.score;
  }
}
