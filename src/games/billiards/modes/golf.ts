import { computed, signal } from '@preact/signals';
import { joined, say, type Text } from '../../../core/language/phrase';
import { withItem } from '../../../core/lists';
import { together, type Unbind } from '../../../core/unbind';
import { logOf, type MoveLog } from '../../../engine/move-log';
import type { OpenedFile, Opener, SharedFile } from '../../../session/files';
import { follow } from '../../../session/follow';
import type { Host } from '../../../session/host';
import type { Mode } from '../../../session/mode';
import { BestResults } from '../../../session/records/best-results';
import { Session } from '../../../session/session';
import { sameName } from '../../../storage/merge';
import { LARGEST_FILE } from '../rules/classic/obd';
import { designedCourse } from '../rules/golf/courses';
import { golfersFormat, golfFormat, golfRecordsFormat, golfType } from '../rules/golf/formats';
import {
  cardOf,
  holeOf,
  PLAYER_COATS,
  playerOf,
  playersIn,
  shownPlayerOf,
  shownRoundOf,
  type Course,
  type Golf,
} from '../rules/golf/golf';
import { shotsIn, type GolfMove, type GolfSetup } from '../rules/golf/rules';
import { takeBack } from '../rules/round/past';
import { isAce, isBankedAce } from '../rules/stickers';
import { Hints } from './hints';
import type { BilliardsJobs } from './jobs';
import { TurnPlay } from './turn-play';

const recordKeyOf = ({ name, seed = '' }: Course) => name ?? `seed ${seed}`;

/** What a link to a course holds: a solo round that has not begun. */
const courseText = (course: Course) => golfFormat.encode(logOf({ course, players: 1 }));

export class GolfMode implements Mode {
  readonly work = this.host.newWork<BilliardsJobs>();
  readonly golfers = this.host.stored(golfersFormat, () => ({ names: PLAYER_COATS.map(() => '') }));
  private readonly bests = new BestResults(this.host, golfRecordsFormat);
  readonly session: Session<GolfSetup, Golf, GolfMove> = new Session(this.host, {
    type: golfType,
    fresh: (_level, previous) =>
      previous?.setup ?? { course: designedCourse('garden'), players: 1 },
    replayPace: 'byScene',
    isPlayingOut: () => this.play.isRolling.value,
    onReplaced: () => {
      this.work.cancel();
      this.play.showAtRest();
    },
    record: ({ setup: { course, players }, state }, outcome) => {
      if (!outcome || players > 1) return false;
      return this.bests.note(recordKeyOf(course), { shots: cardOf(state, 0).total }).length > 0;
    },
    stickers: (game, isFair) => ({
      'billiards-ace': isFair && game.state.rounds.flat().some(isAce),
      'billiards-bank': isFair && shotsIn(game).some(({ after, shot }) => isBankedAce(after, shot)),
    }),
    contest: {
      measure: 'shots',
      appliesTo: ({ players }) => players === 1,
      hasGhost: true,
      best: ({ setup }) => this.bestOn(setup.course),
    },
  });
  readonly play: TurnPlay<Golf> = new TurnPlay<Golf>(this.host, this.session, {
    roundOf: shownRoundOf,
    mayShoot: () => !this.isHoleOver,
    announcesTurtles: false,
  });
  readonly files: Opener = { maxBytes: LARGEST_FILE, open: (file) => this.openCourse(file) };
  /** The state as the player has seen it. A shot is not on the scorecard until it has come to rest. */
  readonly seen = computed(() =>
    this.play.isRolling.value ? takeBack(this.session.state) : this.session.state,
  );
  /** The rival's round, for the ghost and the scorecard. It is undefined until the worker has played it. */
  readonly rivalRound = signal<ReturnType<BilliardsJobs['golfRound']> | undefined>();
  private readonly rivalWork = this.host.newWork<BilliardsJobs>();
  private readonly hints = new Hints(this.host, this.work, this.play, {
    // A hole's par is one more than the solver needs, and a hint should find the best solution.
    table: () => ({ par: holeOf(this.session.state).par - 1 }),
    noteHelp: () => this.session.noteHelp(),
  });

  constructor(private readonly host: Host) {}

  /** The player whose turtle is on the screen. */
  get player(): number {
    return shownPlayerOf(this.seen.value);
  }

  private get isHoleOver(): boolean {
    return playerOf(this.session.state) === undefined;
  }

  open(): Unbind {
    return together(
      follow(
        () => this.session.challenges?.rival.log,
        (log) => this.host.tryAsync(() => this.playRivalRound(log)),
      ),
      () => this.rivalWork.cancel(),
      () => this.work.cancel(),
    );
  }

  shared(): SharedFile {
    const content = courseText(this.session.state.course);
    return { name: 'course.json', content, about: say('common.linkToStart') };
  }

  bestOn(course: Course): number | undefined {
    return this.bests.of(recordKeyOf(course))?.shots;
  }

  begin(course: Course, players = playersIn(this.session.state)): Promise<boolean> {
    return this.session.begin({ course, players }, { kind: 'fresh' });
  }

  /** An empty seed gives a random course. Capitals and extra spaces are ignored, so that a seed can be said aloud. */
  beginFreshCourse(typed = ''): Promise<boolean> {
    const { host } = this;
    return host.tryAsync(async () => {
      const seed = typed.trim().replace(/\s+/g, ' ').toLowerCase() || `${host.freshSeed() % 1e6}`;
      host.clearScreen();
      const course = await this.work.run('course', seed);
      if (course) await this.begin(course);
    });
  }

  /** Goes on to the next hole, or to a new round after the last one. It does nothing until the hole is over. */
  goOn(): void {
    if (this.play.isRolling.value || !this.isHoleOver) return;
    if (this.session.isOver) return this.session.proceed();
    this.session.move('nextHole');
    this.play.showAtRest();
    this.host.focusField();
  }

  watchLastShot(): void {
    if (!this.play.isRolling.value) this.play.watchLastShot();
  }

  async showHint(): Promise<void> {
    if (!this.isHoleOver) await this.hints.show();
  }

  /** A player without a name is called by their colour. The colour is also added to a name that two players share. */
  nameOf(player: number): Text {
    const players = playersIn(this.session.state);
    const names = this.golfers.value.names.slice(0, players).map((name) => name.trim());
    const name = names[player];
    const colour = say(`billiards.${PLAYER_COATS[player]}`);
    if (!name) return colour;
    return names.filter((other) => sameName(other, name)).length > 1
      ? joined([name, colour], ' · ')
      : name;
  }

  setName(player: number, name: string): void {
    this.golfers.patch({ names: withItem(this.golfers.value.names, player, name) });
  }

  /** On a forged course, a single shot can take too long to simulate on the page's thread. */
  private async playRivalRound(log?: MoveLog<GolfSetup, GolfMove>): Promise<void> {
    this.rivalWork.cancel();
    this.rivalRound.value = undefined;
    const round = log && (await this.rivalWork.run('golfRound', log));
    if (round) this.rivalRound.value = round;
  }

  /** Begins the file's course for the players who are here, unless they are in the middle of it. */
  private async openCourse(file: OpenedFile): Promise<void> {
    const { course } = golfFormat.decode(file.text()).setup;
    const isInPlay = courseText(course) === courseText(this.session.state.course);
    if (!isInPlay || this.session.isOver) await this.begin(course);
  }
}
