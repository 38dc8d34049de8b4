import type { Unbind } from '../../../core/unbind';
import type { Host } from '../../../session/host';
import type { Mode } from '../../../session/mode';
import { Campaign } from '../../../session/records/campaign';
import { Session } from '../../../session/session';
import { olderPuzzleAttempt } from '../../../storage/migrations/billiards';
import type { NamedTable } from '../rules/editor/table-list';
import type { Shot } from '../rules/physics/shot';
import { progressFormat, puzzleType } from '../rules/puzzles/formats';
import { PUZZLES } from '../rules/puzzles/puzzles';
import type { PuzzleGame, PuzzleState } from '../rules/puzzles/rules';
import {
  dailyId,
  difficultyOf,
  factsOf,
  freshId,
  ownId,
  puzzleOf,
  type Difficulty,
  type PuzzleSetup,
  type TableFacts,
} from '../rules/puzzles/setup';
import type { Puzzle } from '../rules/puzzles/world';
import { scoreOf } from '../rules/round/round';
import { isAce, isBankedAce, stickersFor } from '../rules/stickers';
import { handOver } from './handover';
import { Hints } from './hints';
import type { BilliardsJobs } from './jobs';
import { TurnPlay } from './turn-play';

const setupOfGenerated = (id: string, { layout, ...facts }: Omit<Puzzle, 'id'>): PuzzleSetup => ({
  id,
  layout,
  facts,
});

export class PuzzleMode implements Mode {
  readonly work = this.host.newWork<BilliardsJobs>();
  readonly campaign = new Campaign(this.host, {
    levels: PUZZLES,
    format: progressFormat,
    // A fresh table never comes again, so its stars are not kept.
    idOf: ({ setup }: PuzzleGame) => (difficultyOf(setup) ? undefined : setup.id),
    figures: ({ state }) => ({ shots: scoreOf(state) }),
    goals({ setup, state }) {
      // If the solver found no solution, any solution counts as par.
      const { par = Infinity } = factsOf(setup);
      return [scoreOf(state) <= par + 1, scoreOf(state) <= par];
    },
  });
  readonly session: Session<PuzzleSetup, PuzzleState, Shot> = new Session(this.host, {
    type: puzzleType,
    fresh: (level): PuzzleSetup => {
      const { id, layout } = this.campaign.levelAt(level);
      return { id, layout };
    },
    firstOpenLevel: () => this.campaign.firstOpenNumber,
    campaign: this.campaign,
    undo: { onDone: () => this.play.showAtRest() },
    replayPace: 'byScene',
    isPlayingOut: () => this.play.isRolling.value,
    onReplaced: () => {
      this.work.cancel();
      this.play.showAtRest();
    },
    stickers: ({ state, moves }, isFair) => ({
      ...stickersFor(this.campaign.bests.all),
      ...(isFair && isAce(state) && { 'billiards-ace': true }),
      'billiards-bank': isFair && moves.some(({ move }) => isBankedAce(state, move)),
    }),
    contest: {
      measure: 'shots',
      appliesTo: ({ id, facts }) => (puzzleOf(id) ?? facts) !== undefined,
      hasEvenPace: true,
    },
    daily: {
      deal: async (day) => {
        const table = await this.work.run('daily', day);
        return table && setupOfGenerated(dailyId(day), table);
      },
      isDealOf: ({ setup }, day) => setup.id === dailyId(day),
      figure: ({ setup, state }, outcome) =>
        outcome === 'won' ? `${scoreOf(state)}/${factsOf(setup).par ?? '–'}` : undefined,
    },
    older: olderPuzzleAttempt,
  });
  readonly play: TurnPlay<PuzzleState> = new TurnPlay<PuzzleState>(this.host, this.session, {
    roundOf: (state) => state,
  });
  private readonly hints = new Hints(this.host, this.work, this.play, {
    table: () => this.facts,
    noteHelp: () => {
      this.session.noteHelp();
      this.session.history.forget();
    },
    undo: () => this.session.history.undo(),
  });

  constructor(private readonly host: Host) {}

  get setup(): PuzzleSetup {
    return this.session.game.setup;
  }

  get facts(): TableFacts {
    return factsOf(this.setup);
  }

  /** The table's number on the map, or 0 if it is not on the map. */
  get number(): number {
    return this.campaign.numberOf(this.setup);
  }

  open(): Unbind {
    return () => this.work.cancel();
  }

  pick(puzzle: Puzzle): Promise<boolean> {
    return this.session.beginFresh({}, this.campaign.numberOf(puzzle));
  }

  async showHint(): Promise<void> {
    if (!this.session.result?.isWon) await this.hints.show();
  }

  beginFreshTable(difficulty: Difficulty): Promise<boolean> {
    return this.host.tryAsync(async () => {
      const seed = String(this.host.freshSeed());
      this.host.clearScreen();
      const table = await this.work.run('table', { seed, difficulty });
      if (!table) return;
      const setup = setupOfGenerated(freshId(difficulty, seed), table);
      await this.session.begin(setup, { kind: 'fresh' });
    });
  }

  /** Takes a table from the editor or a link. If it is already in play, only its name and scenery change. */
  async receive({ name, layout, scenery = 'garden' }: NamedTable): Promise<void> {
    const id = ownId(layout);
    if (id === this.setup.id && !this.session.isOver)
      return this.session.amend({ ...this.setup, facts: { ...this.facts, name, scenery } });
    const answer = await this.work.run('par', layout);
    if (!answer) return;
    const { score: par, shots: solution = [] } = answer.plan ?? {};
    const facts = { name, scenery, par, solution };
    await this.session.begin({ id, layout, facts }, { kind: 'link' });
  }

  editCopy(name: string): void {
    const { scenery } = this.facts;
    handOver(this.host, 'editor', { name, scenery, layout: this.session.state.layout });
  }

  /** After a fresh table comes another of the same difficulty. */
  next(): void {
    const difficulty = difficultyOf(this.setup);
    if (difficulty) void this.beginFreshTable(difficulty);
    else this.session.next();
  }

  /** For Enter after a result. Enter also shoots, so just after the end it does nothing. */
  proceed(): void {
    if (this.session.isSettling.value) return;
    if (this.session.result?.isWon) this.next();
    else void this.session.retry();
  }
}
