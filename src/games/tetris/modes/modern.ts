import { computed } from '@preact/signals';
import { say } from '../../../core/language/phrase';
import { Random } from '../../../core/random';
import type { SharedFile } from '../../../session/files';
import type { Host } from '../../../session/host';
import type { Daily } from '../../../session/options';
import { Replay } from '../../../session/replay/replay';
import { isSprint, type ModeConfig } from '../rules/config';
import { haveSamePieces, newDeal, pieceAt } from '../rules/pieces/deal';
import type { Input, Playfield } from '../rules/play/playfield';
import { depthOf, MODES, withDepth, withFirstLevel, type ModeId } from '../rules/solo/modes';
import { dealtIn, soloRules, type Recording, type SoloSetup } from '../rules/solo/rules';
import { Controls } from './controls';
import { SoloMode } from './solo';
import { recordingIn, StoredReplays } from './stored-replays';

const dailyOf = (config: ModeConfig): Daily<SoloSetup, Playfield, Input> => ({
  deal: (day) => ({ config, deal: newDeal(Random.seeded(day)) }),
  figure: ({ state }) => String(state.score),
  isDealOf(game, day) {
    const hasSameGoal = JSON.stringify(game.setup.config.goal) === JSON.stringify(config.goal);
    const daily = newDeal(Random.seeded(day));
    return (
      game.time > 0 &&
      hasSameGoal &&
      game.setup.config.firstLevel === undefined &&
      dealtIn(game).pieces.every(({ shape, colour }, index) => {
        const piece = pieceAt(daily, config, index);
        return piece.shape === shape && piece.colour === colour;
      })
    );
  },
});

/** A mode's config. It has the depth of the given dig, or the starting level of the given marathon. */
const configLike = (id: ModeId, game?: Recording) =>
  withFirstLevel(
    withDepth(MODES[id], game && depthOf(game.setup.config)),
    game?.setup.config.firstLevel,
  );

/** A race is played with the ghost's own pieces. */
const setupAgainst = (host: Host, config: ModeConfig, ghost?: Recording): SoloSetup => ({
  config,
  deal: ghost ? dealtIn(ghost) : newDeal(host.freshRandom()),
});

/** A race can be recognised because it begins with all of the ghost's pieces already dealt. */
const isRaceAgainst = ({ deal }: SoloSetup, ghost?: Recording) =>
  ghost !== undefined &&
  deal.pieces.length >= dealtIn(ghost).pieces.length &&
  haveSamePieces(deal, dealtIn(ghost));

/** Marathon, Sprint, Two minutes and Dig, with either kind of pieces. */
export class ModernMode extends SoloMode {
  declare readonly id: ModeId;
  readonly controls: Controls;
  private readonly stored: StoredReplays;
  private readonly ghostText = computed(() => this.replays().rival);
  /** The ghost is played twice: in step with the player, and ahead to its end to see whether it finishes. */
  private readonly ownGhost = computed(() => {
    const log = recordingIn(this.ghostText.value);
    const replayOf = (recording: Recording) => new Replay(this.host, soloRules, recording);
    return log && { log, inStep: replayOf(log), ahead: replayOf(log) };
  });

  constructor(host: Host, id: ModeId) {
    const controls = new Controls(host);
    const stored = new StoredReplays(host, id);
    super(host, id, {
      usualConfig: MODES[id],
      bindings: controls.bindings,
      controls,
      hasGhost: true,
      session: {
        fresh(_, previous) {
          const config = configLike(id, previous);
          return setupAgainst(host, config, stored.ghostFor(config));
        },
        isKnown: (setup) => isRaceAgainst(setup, stored.ghostFor(setup.config)),
        daily: dailyOf(MODES[id]),
        onEnd: (game) => stored.keep('last', game),
      },
      onBest: (game) => stored.keep('best', game),
    });
    this.controls = controls;
    this.stored = stored;
  }

  replays() {
    return this.stored.of(this.configInPlay.value).value;
  }

  /** The playfield of the friend or the ghost, at the time of the game in play. */
  ghost(): Playfield | undefined {
    const replay = this.session.challenges?.rival.ghost ?? this.ownGhost.value?.inStep;
    return replay?.at(this.session.game.time).state;
  }

  /** The time to beat. Returns undefined unless the game in play is a race against a ghost that finishes. */
  ghostTime(): number | undefined {
    const { state, attempt } = this.session;
    const ghost = this.ownGhost.value;
    if (!ghost || attempt.rival || !isRaceAgainst(state, ghost.log)) return undefined;
    const { time } = ghost.log;
    return ghost.ahead.at(time).state.phase === 'finished' ? time : undefined;
  }

  /** Begins a game against a replay, or without a ghost. Nothing changes if the player keeps the present game. */
  async race(text: string | undefined): Promise<void> {
    const ghost = recordingIn(text);
    const config = configLike(this.id, ghost ?? this.session.game);
    const setup = setupAgainst(this.host, config, ghost);
    if (await this.session.begin(setup, { kind: text ? 'given' : 'fresh' }))
      this.stored.of(config).patch({ rival: text });
  }

  /** Begins a game with the pieces of a replay. */
  playPiecesOf(recording: Recording): void {
    const setup = setupAgainst(this.host, configLike(this.id, recording), recording);
    void this.session.begin(setup, { kind: 'given' });
  }

  chooseDepth(rows: number): Promise<void> {
    return this.getReady(withDepth(MODES[this.id], rows));
  }

  chooseFirstLevel(level: number): Promise<void> {
    return this.getReady(withFirstLevel(MODES[this.id], level));
  }

  /** Begins a game that waits to be started. */
  private async getReady(config: ModeConfig): Promise<void> {
    const setup = setupAgainst(this.host, config, this.stored.ghostFor(config));
    if (await this.session.begin(setup, { kind: 'fresh' })) this.session.pause();
  }

  /** Whether a replay's pieces can be played in this mode's well. */
  fits({ setup: { config } }: Recording): boolean {
    const own: ModeConfig = MODES[this.id];
    return (['pieces', 'width', 'height'] as const).every((name) => config[name] === own[name]);
  }

  canRace(recording: Recording): boolean {
    return isSprint(recording.setup.config) && isSprint(MODES[this.id]) && this.fits(recording);
  }

  canShare(): boolean {
    return this.replays().last !== undefined;
  }

  shared(): SharedFile {
    const content = this.replays().last ?? '';
    return { name: `${this.id}-replay.json`, content, about: say('common.linkToReplay') };
  }
}
