import { computed, signal } from '@preact/signals';
import { say } from '../../../core/language/phrase';
import { together, type Unbind } from '../../../core/unbind';
import { follow } from '../../../session/follow';
import type { Host } from '../../../session/host';
import { Session } from '../../../session/legacy/session';
import type { Cell } from '../rules/board/board';
import { lateFlagsIn, parseMoves, requirePlayable } from '../rules/classic/commands';
import { OPEN, type Move } from '../rules/board/field';
import { gameFormat } from '../rules/formats';
import { fieldAfter, movesBy, newGame, withMove, type Game } from '../rules/game';
import { recordsKey, setupFor } from '../rules/records/records';
import { stickersFor } from '../rules/stickers';
import { Adviser } from './adviser';
import { boardChoices, chosenIn, setupOn } from './board-choices';
import { controlsOn } from './controls';
import { reportMove } from './feedback';
import type { MinesJobs } from './jobs';
import { ledgerOn } from './ledger';
import { modernFiles } from './modern-files';
import { MODERN_CONTEST, MODERN_RULES } from './modern-rules';
import { Review } from './review';
import { schoolOfferOn } from './school-offer';
import { slotsOn } from './slots';

export function modernMode(host: Host) {
  const setup = setupOn(host);
  const ledger = ledgerOn(host);
  const adviser = new Adviser(host);
  const dealer = host.newWork<MinesJobs>();
  const showsOdds = signal(false);
  const cursor = signal<Cell | undefined>();

  const session: Session<Game> = new Session<Game>(host, {
    ...MODERN_RULES,
    fresh: () => newGame(chosenIn(setup.value)),
    record: ledger.record,
    onEnd: ledger.keepReplay,
    feats: (game, isFair) => stickersFor(ledger.records.value, isFair ? game : undefined),
    contest: { ...MODERN_CONTEST, best: (game) => ledger.of(game.setup).fastest.at(0)?.time },
    onReplaced() {
      const { width, height } = session.state.setup;
      dealer.cancel();
      showsOdds.value = false;
      if ((cursor.value ?? 0) >= width * height) cursor.value = 0;
    },
  });
  const files = modernFiles(host, session);
  const boards = boardChoices(host, session);
  const hasPlayedBefore = ledger.hasGames() || session.state.moves.length > 0;
  const showsNotation = () => setup.value.showsNotation ?? hasPlayedBefore;
  // Whoever plays by keys may be listening, and cannot see what a hint points at.
  const hasNames = () => showsNotation() || cursor.value !== undefined;
  const controls = controlsOn(host, session);
  const offer = schoolOfferOn(host, hasPlayedBefore);
  const review: Review<Game> = new Review(host, session, {
    movesOf: ({ board, moves, done }) => board && { board, moves: moves.slice(0, done) },
    shownField: () => shown.value.field,
    hasNames,
  });
  const field = computed(() => fieldAfter(session.state));
  const isInPlay = () => session.state.done > 0 && !session.isOver;
  const takesMoves = () =>
    !session.isPaused &&
    !session.replay.value &&
    !session.isOver &&
    dealer.progress.value === undefined;

  /** The field on the screen: the game's own, or a moment of a replay. */
  const shown = computed(() => {
    const replay = session.replay.value;
    const game = replay?.subject ?? session.state;
    const done = review.guess.value?.done ?? (replay ? movesBy(game, replay.time) : game.done);
    return {
      field: replay ? fieldAfter(game, done) : field.value,
      lastCell: done > 0 ? game.moves[done - 1].cell : (game.start ?? 0),
    };
  });

  /** A move by pointer or key, which the player's options may give another meaning. */
  const point = (move: Move) => play(controls.meaningOf(field.value, move));

  /** Opening a number that is open already chords it. */
  function play(...moves: Move[]): void {
    if (!takesMoves()) return;
    if (setup.value.showsNotation === undefined) setup.patch({ showsNotation: hasPlayedBefore });
    offer.isUp.value = false;
    if (!session.state.board) return void dealFor(moves);
    const before = field.value;
    const meant = moves.map(({ kind, cell }): Move => ({
      kind: kind === 'open' && before.marks[cell] === OPEN ? 'chord' : kind,
      cell,
    }));
    session.refresh();
    host.tryAction(() => {
      const game = meant.reduce(withMove, session.state);
      if (fieldAfter(game) !== before) session.play(game);
      // An idle click counts against efficiency, but not once there is a result.
      else if (!session.attempt.result) session.update(game);
      reportMove(host, before, field.value, moves[moves.length - 1].cell);
    });
  }

  async function dealFor(moves: Move[]): Promise<void> {
    const first = moves.find(({ kind }) => kind === 'open')?.cell;
    if (first === undefined) return host.tell(say('mines.startAnywhere'));
    const game = session.state;
    const plainer = game.setup.logic ? 'no-guess' : 'random';
    const dealPlainer = () => {
      session.update(newGame({ ...game.setup, ...setupFor(plainer) }));
      play(...moves);
    };
    const dealAndPlay = async () => {
      const board = await dealer.run('deal', { setup: game.setup, first, seed: host.freshSeed() });
      if (!board) return;
      session.update({ ...game, board });
      play(...moves.filter(({ kind, cell }) => kind === 'open' || cell !== first));
    };
    await host.tryLater(
      dealAndPlay,
      game.setup.noGuess
        ? {
            label: say(game.setup.logic ? 'mines.dealUngraded' : 'mines.dealRandom'),
            run: dealPlainer,
          }
        : undefined,
    );
  }

  function playLine(line: string): void {
    const moves = parseMoves(field.value.board, line);
    requirePlayable(field.value, moves);
    session.resume();
    cursor.value = moves[moves.length - 1].cell;
    const late = session.state.board && lateFlagsIn(field.value, moves);
    play(...moves);
    if (late) host.tell(late);
  }

  async function hint(): Promise<void> {
    if (!takesMoves()) return;
    const { done, board } = session.state;
    if (done === 0) return host.tell(say(board ? 'mines.startAtRing' : 'mines.startAnywhere'));
    host.clearNotice();
    session.noteHelp();
    await adviser.askHint(field.value, hasNames());
  }

  function toggleOdds(): void {
    if (!isInPlay() || !takesMoves()) return;
    session.noteHelp();
    showsOdds.value = !showsOdds.value;
    host.playSound('tap');
  }

  function advise(): void {
    const game = session.state;
    adviser.forget();
    adviser.showOdds(showsOdds.value && isInPlay() ? field.value : undefined);
    if (field.value.phase !== 'lost') return;
    if (game.done === 1 && game.start !== undefined)
      adviser.safeInstead.value = { cell: game.start, proven: true };
    else adviser.explainLoss(fieldAfter(game, game.done - 1), game.moves[game.done - 1].cell);
  }

  function open(): Unbind {
    if (!session.state.board) offer.make();
    dealer.warmUp();
    return together(
      follow(() => [field.value, showsOdds.value], advise),
      () => dealer.cancel(),
    );
  }

  const saveText = () => (session.isOver ? undefined : gameFormat.encode(files.current()));

  return {
    session,
    setup,
    ledger,
    adviser,
    dealer,
    showsOdds,
    cursor,
    field,
    shown,
    ...files,

    open,
    showsNotation,
    isInPlay,
    takesMoves,
    play,
    point,
    hint,
    toggleOdds,
    ...boards,
    controls,
    review,
    offer,
    receive: files.files.open,
    slots: slotsOn(host, 'mines-slots:modern', {
      playLine,
      saveText,
      loadText: files.loadText,
      startAgain: boards.startAgain,
    }),
    recordId: () => recordsKey(session.state.setup),
  };
}

export type ModernMode = ReturnType<typeof modernMode>;
