import { computed } from '@preact/signals';
import type { Format } from '../../../storage/format';
import { say, type Phrase } from '../../../core/language/phrase';
import type { Ending } from '../../../session/legacy/game-rules';
import type { Host } from '../../../session/host';
import type { Mode } from '../../../session/mode';
import { seeker } from '../../../session/replay/playback';
import { Session } from '../../../session/legacy/session';
import { LADDER, OPPONENTS } from '../rules/computer/opponents';
import { Pilot } from '../rules/computer/pilot';
import type { Game, GameEvent } from '../rules/play/state';
import { ladderFormat, lastMatchFormat, matchFormat, seatingFormat } from '../rules/versus/formats';
import {
  advanceMatch,
  isDecided,
  isInPlay,
  isOver,
  leaderOf,
  newMatch,
  seekMatch,
  SIDES,
  totalsOf,
  type Match,
  type MatchRecording,
  type Rival,
  type Round,
  type Side,
} from '../rules/versus/match';
import { VERSUS, versusIdOf, type VersusId } from '../rules/versus/rules';
import { Bindings } from './bindings';
import { opening } from './file-homes';
import { controlsOf, Hands, LONGEST_STALL, relay, type Playable } from './hands';
import type { TetrisJobs } from './jobs';
import { playEvent, WHOOSH } from './sounds';

/** One hand's reach each, at the two ends of the keyboard. */
const FRIENDS_KEYS = [
  ['KeyA', 'KeyD', 'KeyS', 'Space', 'KeyW', 'KeyQ', 'KeyE', 'KeyC'],
  ['ArrowLeft', 'ArrowRight', 'ArrowDown', 'Enter', 'ArrowUp', 'KeyL', 'KeyK', 'KeyM'],
].map((keys) => {
  const [left, right, soft, drop, turn, turnBack, flip, hold] = keys.map((key) => [key]);
  return { left, right, soft, drop, turn, turnBack, flip, hold };
});

/** A match is stored as its recording, and opens by being played out. */
const playedFormat: Format<Match> = {
  name: matchFormat.name,
  version: matchFormat.version,
  encode: (match) => matchFormat.encode(match),
  decode(text) {
    const recording = matchFormat.decode(text);
    return seekMatch(recording, recording.time);
  },
};

export function nameOf({ rival }: Pick<Match, 'rival'>, side: Side): Phrase {
  if (rival === 'friend') return say('tetris.versus.player', { number: side + 1 });
  return side === 0 ? say('tetris.versus.you') : say(`tetris.rival.${rival}`);
}

/** The computer's pieces are nobody's work. */
const hasPlayed = (match: Match) =>
  SIDES.some(
    (side) => (side === 0 || match.rival === 'friend') && totalsOf(match, side).piecesPlaced > 0,
  );

/** Between friends, somebody on this device has won. */
function endingOf(match: Match): Ending | undefined {
  if (!isOver(match)) return undefined;
  const leader = leaderOf(match);
  return leader === 0 || (leader === 1 && match.rival === 'friend') ? 'won' : 'lost';
}

export class VersusMode implements Mode, Playable {
  readonly controls = controlsOf(this.host);
  readonly ladder = this.host.stored(ladderFormat, () => ({}), `tetris-ladder:${this.id}`);
  readonly last = this.host.stored(lastMatchFormat, () => ({}), `tetris-last-match:${this.id}`);
  readonly seating = this.host.stored(seatingFormat, () => ({ isFaceToFace: true }));
  readonly events = relay<[GameEvent, Game, Side]>();
  readonly session: Session<Match, MatchRecording> = new Session(this.host, {
    format: playedFormat,
    key: `tetris-match:${this.id}`,
    isRealTime: true,
    fresh: (_, previous) => this.against(previous?.rival ?? LADDER[0]),
    hasBegun: ({ time }) => time > 0,
    hasWork: (match) => !isOver(match) && hasPlayed(match),
    ending: endingOf,
    clock: {
      read: ({ time }) => time,
      set: (match, time) =>
        advanceMatch(match, Math.min(time, match.time + LONGEST_STALL), this.playOn),
      runs: () => true,
    },
    record: (match, ending) => this.keepScore(match, ending),
    onEnd: (match, ending) => ending && this.last.patch({ text: matchFormat.encode(match) }),
    replayOf: (match): { subject: MatchRecording; duration: number } => ({
      subject: match,
      duration: match.time,
    }),
    onReplaced: () => this.arrive(),
    onPause: () => [this.alone, ...this.friends].forEach((hands) => hands.letGo()),
    onResume: () => (this.caughtUp = undefined),
  });
  readonly rival = computed(() => this.session.state.rival);
  /** For the panel, which would else be rendered again at every frame. */
  readonly isRoundDecided = computed(() => isDecided(this.shown.round));
  readonly alone = this.handsAt(0, this.controls.bindings);
  readonly friends = SIDES.map((side) =>
    this.handsAt(side, new Bindings(this.host, `player-${side + 1}`, FRIENDS_KEYS[side])),
  );
  private readonly opener = opening(this.host, 'versus', (text) => this.watch(text));
  readonly files = this.opener.files;
  readonly receive = this.opener.receive;
  private readonly brain = this.host.newWork<TetrisJobs>();
  private readonly watchedAt = seeker(seekMatch);
  private pilot?: Pilot;
  /** The round that knows which keys are down. */
  private caughtUp?: Round;

  constructor(
    private readonly host: Host,
    readonly id: VersusId,
  ) {
    this.friends[0].bindings.shareKeyboardWith(this.friends[1].bindings);
    this.arrive();
  }

  /** The match on the screen: the one in play, or a moment of a replay. */
  get shown(): Match {
    const replay = this.session.replay.value;
    return this.watchedAt(replay?.subject, replay?.time) ?? this.session.state;
  }

  /** The opponent above the one in play. */
  get nextRival(): Rival | undefined {
    const rung = LADDER.findIndex((name) => name === this.rival.value);
    return rung < 0 ? undefined : LADDER.at(rung + 1);
  }

  open(): undefined {
    this.brain.warmUp();
  }

  seats(): Hands[] {
    return this.rival.value === 'friend' ? this.friends : [this.alone];
  }

  isLive(): boolean {
    return this.session.isRunning || this.session.countdown.value > 0;
  }

  interrupt(): void {
    this.session.pause();
  }

  startAgain(): void {
    void this.choose(this.rival.value);
  }

  /** The match waits to be started, so that the players can get ready. */
  async choose(rival: Rival): Promise<void> {
    if (await this.session.begin(this.against(rival), { kind: 'fresh' })) this.session.pause();
  }

  /** Gives the mode that the match belongs to, if that is another. */
  watch(text: string): string | undefined {
    const recording = matchFormat.decode(text);
    const home = versusIdOf(recording.rules);
    if (home !== this.id) return home;
    this.session.watch(recording, recording.time);
    return undefined;
  }

  canShare(): boolean {
    return this.last.value.text !== undefined;
  }

  shared() {
    const content = this.last.value.text ?? '';
    return { name: `${this.id}-replay.json`, content, about: say('common.linkToReplay') };
  }

  private against(rival: Rival): Match {
    return newMatch(VERSUS[this.id], rival, this.host.freshSeed());
  }

  private handsAt(side: Side, bindings: Bindings): Hands {
    const { session } = this;
    return new Hands({
      bindings,
      handling: this.controls.handling,
      now: this.host.now,
      game() {
        if (session.isPaused || session.isOver) return undefined;
        session.refresh();
        return isInPlay(session.state) ? session.state.round.games[side] : undefined;
      },
      onInput: () => session.refresh(),
    });
  }

  private readonly playOn = (round: Round) => {
    if (this.caughtUp !== round)
      this.seats().forEach((hands, side) => hands.catchUp(round.games[side]));
    this.caughtUp = round;
    this.pilot?.step(round.games[1]);
  };

  private arrive(): void {
    const { host, brain } = this;
    const match = this.session.state;
    this.pilot =
      match.rival === 'friend'
        ? undefined
        : new Pilot(
            OPPONENTS[match.rival],
            match.rules.attack,
            host.freshRandom(),
            (problem, deliver) =>
              void host.tryLater(async () => deliver(await brain.run('plan', problem))),
          );
    match.onRound = () =>
      match.round.games.forEach((game, side) => {
        game.onEvent = (event) => this.hear(event, game, SIDES[side]);
      });
    match.onRound();
  }

  private hear(event: GameEvent, game: Game, side: Side): void {
    const { host } = this;
    if (side === 0 || !this.pilot) playEvent(host, event);
    else if (event.kind === 'send') {
      host.playSound(WHOOSH, { volume: 0.35, pitch: 0.6 });
      host.announce(say('tetris.versus.incoming', { rows: event.rows }));
    }
    if (event.kind === 'land' && side === 0) host.clearNotice();
    if (event.kind === 'end' && !isOver(this.session.state))
      host.playSound(side === 0 && this.pilot ? 'refuse' : 'chime');
    this.events.send(event, game, side);
  }

  /** A match that is given up or drawn counts for neither. The first win against an opponent is a record. */
  private keepScore(match: Match, ending?: Ending): boolean {
    const leader = leaderOf(match);
    if (!ending || leader === undefined || match.rival === 'friend') return false;
    const { won = 0, lost = 0 } = this.ladder.value[match.rival] ?? {};
    this.ladder.patch({ [match.rival]: { won: won + 1 - leader, lost: lost + leader } });
    return leader === 0 && won === 0;
  }
}
