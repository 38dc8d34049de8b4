import { computed } from '@preact/signals';
import { say, type Phrase } from '../../../core/language/phrase';
import type { Unbind } from '../../../core/unbind';
import type { Outcome } from '../../../engine/rules';
import type { OpenedFile } from '../../../session/files';
import type { Host } from '../../../session/host';
import type { Mode } from '../../../session/mode';
import { Session } from '../../../session/session';
import { ComputerPlayer } from '../rules/computer/computer-player';
import { LADDER, OPPONENTS } from '../rules/computer/opponents';
import { dangerOf } from '../rules/play/danger';
import { VERSUS, versusIdOf, type VersusId } from '../rules/versus/configs';
import {
  ladderFormat,
  lastMatchFormat,
  matchFormat,
  matchType,
  seatingFormat,
} from '../rules/versus/formats';
import {
  isDecided,
  isInPlay,
  isOver,
  leaderOf,
  SIDES,
  totalsOf,
  type Match,
  type MatchEvent,
  type MatchInput,
  type MatchSetup,
  type Rival,
  type Round,
  type Side,
} from '../rules/versus/match';
import { Bindings } from './bindings';
import { Controls } from './controls';
import { FileRouter } from './handover';
import type { TetrisJobs } from './jobs';
import type { Playable } from './playable';
import { PlayerInput } from './player-input';
import { playEvent, WHOOSH } from './sounds';

/** The two friends' keys are at opposite ends of the keyboard, each within the reach of one hand. */
const FRIENDS_KEYS = [
  ['KeyA', 'KeyD', 'KeyS', 'Space', 'KeyW', 'KeyQ', 'KeyE', 'KeyC'],
  ['ArrowLeft', 'ArrowRight', 'ArrowDown', 'Enter', 'ArrowUp', 'KeyL', 'KeyK', 'KeyM'],
].map((keys) => {
  const [left, right, soft, drop, turn, turnBack, flip, hold] = keys.map((key) => [key]);
  return { left, right, soft, drop, turn, turnBack, flip, hold };
});

export function nameOf({ rival }: Pick<Match, 'rival'>, side: Side): Phrase {
  if (rival === 'friend') return say('tetris.versus.player', { number: side + 1 });
  return side === 0 ? say('tetris.versus.you') : say(`tetris.rival.${rival}`);
}

/** Whether a person has placed a piece. The computer's pieces are no work that a player would mind losing. */
const hasPlayed = (match: Match) =>
  SIDES.some(
    (side) => (side === 0 || match.rival === 'friend') && totalsOf(match, side).piecesPlaced > 0,
  );

export class VersusMode implements Mode, Playable {
  readonly controls = new Controls(this.host);
  readonly ladder = this.host.stored(ladderFormat, () => ({}), `tetris-ladder:${this.id}`);
  readonly last = this.host.stored(lastMatchFormat, () => ({}), `tetris-last-match:${this.id}`);
  readonly seating = this.host.stored(seatingFormat, () => ({ isFaceToFace: true }));
  readonly session: Session<MatchSetup, Match, MatchInput> = new Session(this.host, {
    type: matchType,
    key: `tetris-match:${this.id}`,
    clock: 'realTime',
    fresh: (_, previous) => this.against(previous?.setup.rival ?? LADDER[0]),
    hasBegun: ({ time }) => time > 0,
    hasWork: ({ state }) => !isOver(state) && hasPlayed(state),
    record: ({ state }, outcome) => this.keepScore(state, outcome),
    onEnd: (game, outcome) => outcome && this.last.patch({ text: matchFormat.encode(game) }),
    onMillisecond: () => this.makeDueMoves(),
    onReplaced: () => this.createComputer(),
    onPause: () => [this.alone, ...this.friends].forEach((player) => player.releaseAll()),
    onResume: () => (this.synchronisedRound = undefined),
  });
  readonly rival = computed(() => this.session.state.rival);
  /** These are computed so that the panel is not drawn again for every frame. */
  readonly isRoundDecided = computed(() => isDecided(this.shown.round));
  readonly ownPiecesPlaced = computed(() => totalsOf(this.session.state, 0).piecesPlaced);
  readonly alone = this.playerAt(0, this.controls.bindings);
  readonly friends = SIDES.map((side) =>
    this.playerAt(side, new Bindings(this.host, `player-${side + 1}`, FRIENDS_KEYS[side])),
  );
  readonly files = new FileRouter(this.host, 'versus', (text) => this.watch(text));
  private readonly planner = this.host.newWork<TetrisJobs>();
  /** It is apart from the planner, since a new job would cancel the plan that the computer is waiting for. */
  private readonly fileReader = this.host.newWork<TetrisJobs>();
  private computer?: ComputerPlayer;
  /** The round that has been told which keys are down. */
  private synchronisedRound?: Round;

  constructor(
    private readonly host: Host,
    readonly id: VersusId,
  ) {
    this.friends[0].bindings.shareKeyboardWith(this.friends[1].bindings);
    this.session.events.listen((event) => this.playSoundOf(event));
    this.createComputer();
  }

  /** The match on the screen: the one in play, or a moment of a replay. */
  get shown(): Match {
    return this.session.shown.state;
  }

  /** Whether two friends have chosen to sit on opposite sides of a touch screen. A replay is shown upright. */
  get isFaceToFace(): boolean {
    return (
      this.rival.value === 'friend' && this.seating.value.isFaceToFace && !this.session.replay.value
    );
  }

  /** The next stronger opponent. It is undefined for the strongest and for a friend. */
  get nextRival(): Rival | undefined {
    const rung = LADDER.findIndex((name) => name === this.rival.value);
    return rung < 0 ? undefined : LADDER.at(rung + 1);
  }

  open(): Unbind {
    this.planner.warmUp();
    return () => this.fileReader.cancel();
  }

  players(): PlayerInput[] {
    return this.rival.value === 'friend' ? this.friends : [this.alone];
  }

  isLive(): boolean {
    return this.session.isRunning || this.session.countdown.value > 0;
  }

  /** The music follows the fuller of the wells that people play in. */
  tension(): number {
    const { fields } = this.session.state.round;
    return Math.max(...fields.slice(0, this.players().length).map(dangerOf));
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

  receive(file: OpenedFile): Promise<void> {
    return this.files.open(file);
  }

  /** Shows the replay of a match. If it belongs to the other versus mode, this returns that mode instead. */
  async watch(text: string): Promise<VersusId | undefined> {
    const upgraded = await this.fileReader.run('upgradeMatch', text);
    if (upgraded === undefined) return undefined;
    const recording = matchFormat.decode(upgraded);
    const owner = versusIdOf(recording.setup.config);
    if (owner !== this.id) return owner;
    this.session.watchGame(recording);
    return undefined;
  }

  canShare(): boolean {
    return this.last.value.text !== undefined;
  }

  shared() {
    const content = this.last.value.text ?? '';
    return { name: `${this.id}-replay.json`, content, about: say('common.linkToReplay') };
  }

  private against(rival: Rival): MatchSetup {
    return { config: VERSUS[this.id], rival, seed: this.host.freshSeed(), deals: [] };
  }

  private playerAt(side: Side, bindings: Bindings): PlayerInput {
    const { session } = this;
    return new PlayerInput(this.host, {
      bindings,
      controls: this.controls,
      field() {
        if (session.isPaused || session.isOver) return undefined;
        session.tick();
        return isInPlay(session.state) ? session.state.round.fields[side] : undefined;
      },
      send: (input) => session.move({ ...input, side }),
    });
  }

  /** Makes the computer's moves. When a round begins or goes on, it also sends the keys that are already down. */
  private makeDueMoves(): void {
    const match = this.session.state;
    const { round } = match;
    if (!isInPlay(match)) return;
    if (this.synchronisedRound !== round)
      this.players().forEach((player, side) => player.synchronise(round.fields[side]));
    this.synchronisedRound = round;
    this.computer?.step(round.fields[1]);
  }

  private createComputer(): void {
    const { host, planner, session } = this;
    const { rival, config } = session.game.setup;
    this.computer =
      rival === 'friend'
        ? undefined
        : new ComputerPlayer(
            OPPONENTS[rival],
            config.attack,
            host.freshRandom(),
            (problem, deliver) =>
              void host.tryAsync(async () => deliver(await planner.run('plan', problem))),
            (input) => session.move({ ...input, side: 1 }),
          );
  }

  /** Of what the computer does, only its attacks are heard. */
  private playSoundOf(event: MatchEvent): void {
    const { host } = this;
    const { side } = event;
    if (side === 0 || !this.computer) playEvent(host, event);
    else if (event.kind === 'send') {
      host.playSound(WHOOSH, { volume: 0.35, pitch: 0.6 });
      host.announce(say('tetris.versus.incoming', { rows: event.rows }));
    }
    if (event.kind === 'land' && side === 0) host.clearNotice();
    if (event.kind === 'end' && !isOver(this.session.state))
      host.playSound(side === 0 && this.computer ? 'refuse' : 'chime');
  }

  /**
   * Counts a win or a loss, but no match that is given up or drawn. Returns true for the first win against an
   * opponent.
   */
  private keepScore(match: Match, outcome?: Outcome): boolean {
    const leader = leaderOf(match);
    if (!outcome || leader === undefined || match.rival === 'friend') return false;
    const { won = 0, lost = 0 } = this.ladder.value[match.rival] ?? {};
    this.ladder.patch({ [match.rival]: { won: won + 1 - leader, lost: lost + leader } });
    return leader === 0 && won === 0;
  }
}
