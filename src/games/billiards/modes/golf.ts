import { computed, signal } from '@preact/signals';
import { range } from '../../../core/geometry';
import { withItem } from '../../../core/lists';
import { sameName } from '../../../storage/merge';
import { joined, say, type Text } from '../../../core/language/phrase';
import type { Contest } from '../../../session/legacy/contest';
import type { Host } from '../../../session/host';
import type { OpenedFile, SharedFile } from '../../../session/files';
import { Session } from '../../../session/legacy/session';
import { designedCourse } from '../rules/golf/courses';
import {
  cardOf,
  holeIndexOf,
  holeOf,
  HOLES,
  isFinished,
  newGolf,
  nextHole,
  PLAYER_COATS,
  playerOf,
  playersIn,
  playHole,
  turnsByHole,
  type Course,
  type Golf,
} from '../rules/golf/golf';
import { golfersFormat, golfFormat, golfRecordsFormat } from '../rules/golf/formats';
import { LARGEST_FILE } from '../rules/classic/obd';
import { shotsTaken } from '../rules/physics/round';
import { Simulation } from '../rules/physics/simulation';
import { isAce, isBankedAce } from '../rules/stickers';
import { Hints } from './hints';
import type { BilliardsJobs } from './jobs';
import { watchSlowly, type ShotReplay } from './playable';
import { TurnPlay } from './turn-play';

const isSolo = (golf: Golf) => playersIn(golf) === 1;
const totalOf = (golf: Golf) => cardOf(golf, 0).total;

const recordKeyOf = ({ name, seed = '' }: Course) => name ?? `seed ${seed}`;

function replayOf(golf: Golf) {
  const later = turnsByHole(golf).flatMap((turns, hole) =>
    turns.map((turn) => ({ ...turn, layout: golf.course.holes[hole].layout })),
  );
  const { layout, positions } = newGolf(golf.course, 1).rounds[0][0];
  return {
    subject: { simulation: new Simulation().load(layout, positions), later },
    duration: Infinity,
  };
}

export function golfMode(host: Host) {
  const records = host.stored(golfRecordsFormat, () => ({}));
  const golfers = host.stored(golfersFormat, () => ({ names: PLAYER_COATS.map(() => '') }));
  const work = host.newWork<BilliardsJobs>();
  const bestOn = (course: Course) => records.value[recordKeyOf(course)];

  const contest: Contest<Golf> = {
    measure: 'shots',
    appliesTo: isSolo,
    hasGhost: true,
    figure: totalOf,
    best: ({ course }) => bestOn(course),
    // Opening a round has played its shots again already.
    rerun(game) {
      const { scores } = cardOf(game, 0);
      const sumTo = (hole: number) =>
        scores.slice(0, hole + 1).reduce((sum: number, score) => sum + (score ?? 0), 0);
      const marks = range(HOLES).map((hole): [number, number] => [sumTo(hole), (hole + 1) / HOLES]);
      return isSolo(game) ? { game, marks } : undefined;
    },
    fromStart: ({ course }) => newGolf(course, 1),
    progress: (golf) => cardOf(golf, 0).holesDone / HOLES,
    elapsed: (golf) =>
      totalOf(golf) + (playerOf(golf) === 0 ? shotsTaken(golf.rounds[holeIndexOf(golf)][0]) : 0),
  };

  const session: Session<Golf, ShotReplay> = new Session<Golf, ShotReplay>(host, {
    format: golfFormat,
    fresh: (_level, previous) =>
      previous
        ? newGolf(previous.course, playersIn(previous))
        : newGolf(designedCourse('garden'), 1),
    hasBegun: ({ rounds }) => rounds[0].some(({ turns }) => turns.length > 0),
    ending: (golf) => (isFinished(golf) ? 'won' : undefined),
    isPlayingOut: () => play.isRolling.value,
    onReplaced() {
      work.cancel();
      beforeShot.value = undefined;
      play.showRest();
    },
    record(golf, ending) {
      const best = bestOn(golf.course);
      if (!ending || !isSolo(golf) || totalOf(golf) >= (best ?? Infinity)) return false;
      records.patch({ [recordKeyOf(golf.course)]: totalOf(golf) });
      return best !== undefined;
    },
    feats: ({ rounds }, isFair) => ({
      'billiards-ace': isFair && rounds.flat().some(isAce),
      'billiards-bank': isFair && rounds.flat().some(isBankedAce),
    }),
    replayOf,
    contest,
  });

  const beforeShot = signal<Golf | undefined>();
  /** The round as far as the player has seen it: a shot counts once it has come to rest. */
  const seen = computed(() => (play.isRolling.value && beforeShot.value) || session.state);
  /** Whose turtle is on the table. After the last shot of a hole it is still that player's. */
  const playerOn = (golf: Golf) => playerOf(golf) ?? playerOf(beforeShot.value ?? golf) ?? 0;

  const play: TurnPlay = new TurnPlay(host, session, {
    round: () => session.state.rounds[holeIndexOf(session.state)][playerOn(session.state)],
    play(shot) {
      beforeShot.value = session.state;
      session.play(playHole(session.state, shot));
    },
    mayShoot: () => playerOf(session.state) !== undefined,
    announces: false,
  });
  const hints = new Hints(host, work, play, {
    // Its par leaves a shot to spare, which a hint should not.
    table: () => ({ par: holeOf(session.state).par - 1 }),
    noteHelp: () => session.noteHelp(),
  });

  const begin = (course: Course, players = playersIn(session.state)) =>
    session.begin(newGolf(course, players), { kind: 'fresh' });

  /** Without a seed, any. Capitals and spaces make no difference, so that one can be passed on by word of mouth. */
  const beginFreshCourse = (typed = '') =>
    host.tryLater(async () => {
      const seed = typed.trim().replace(/\s+/g, ' ').toLowerCase() || `${host.freshSeed() % 1e6}`;
      host.clearScreen();
      const course = await work.run('course', seed);
      if (course) await begin(course);
    });

  function goOn(): void {
    if (play.isRolling.value || playerOf(session.state) !== undefined) return;
    if (session.isOver) return session.proceed();
    session.play(nextHole(session.state));
    beforeShot.value = undefined;
    play.showRest();
    host.focusField();
  }

  /** A player's colour stands in for no name, and tells two of one name apart. */
  function nameOf(player: number): Text {
    const names = golfers.value.names.slice(0, playersIn(session.state)).map((name) => name.trim());
    const name = names[player];
    const colour = say(`billiards.${PLAYER_COATS[player]}`);
    if (!name) return colour;
    return names.filter((other) => sameName(other, name)).length > 1
      ? joined([name, colour], ' · ')
      : name;
  }

  const lastTurn = () => turnsByHole(session.state).at(-1)?.at(-1);

  function watchLast(): void {
    const turn = lastTurn();
    if (turn && !play.isRolling.value)
      watchSlowly(session, new Simulation().load(play.round.layout, turn.before).shoot(turn.shot));
  }

  /** A course from a link, from its first hole, for the players who are here. */
  async function open(file: OpenedFile): Promise<void> {
    const { course } = golfFormat.decode(file.text());
    const textOf = (each: Course) => golfFormat.encode(newGolf(each, 1));
    if (textOf(course) !== textOf(session.state.course) || session.isOver) await begin(course);
  }

  return {
    session,
    play,
    work,
    seen,
    golfers,
    bestOn,
    begin,
    beginFreshCourse,
    goOn,
    lastTurn,
    watchLast,
    player: () => playerOn(seen.value),
    hint: async () => playerOf(session.state) === undefined || hints.show(),
    nameOf,
    setName: (player: number, name: string) =>
      golfers.patch({ names: withItem(golfers.value.names, player, name) }),
    open: () => () => work.cancel(),
    files: { maxBytes: LARGEST_FILE, open },
    shared: (): SharedFile => ({
      name: 'course.json',
      content: golfFormat.encode(newGolf(session.state.course, 1)),
      about: say('common.linkToStart'),
    }),
  };
}

export type GolfMode = ReturnType<typeof golfMode>;
