import { signal } from '@preact/signals';
import { logOf, type SavedGame } from '../../../engine/move-log';
import { copyOf, makeMove, newGame } from '../../../engine/play';
import type { Host } from '../../../session/host';
import { Replay } from '../../../session/replay/replay';
import type { Workspace } from '../../../session/workspace';
import type { Shot } from '../rules/physics/shot';
import { puzzleRules, type PuzzleGame, type PuzzleState } from '../rules/puzzles/rules';
import { ownId, type PuzzleSetup } from '../rules/puzzles/setup';
import type { Layout } from '../rules/table/layout';
import { TurnPlay, type ShotSession } from './turn-play';

export type PuzzleReplay = Replay<PuzzleSetup, PuzzleState, Shot>;

/** The editor's table, played by the rules of a puzzle. Nothing of it is stored. */
export class TestPlay implements ShotSession<PuzzleState> {
  readonly replay = this.workspace.replay;
  private readonly current = signal(
    newGame(puzzleRules, { id: ownId(this.layout), layout: this.layout }),
  );
  readonly play = new TurnPlay<PuzzleState>(this.host, this, { roundOf: (state) => state });

  constructor(
    private readonly host: Host,
    private readonly workspace: Pick<
      Workspace<unknown, PuzzleReplay>,
      'replay' | 'watch' | 'stopWatching'
    >,
    private readonly layout: Layout,
  ) {}

  get game(): PuzzleGame {
    return this.current.value;
  }

  move(shot: Shot): boolean {
    const game = copyOf(puzzleRules, this.game);
    const refusal = makeMove(puzzleRules, game, shot);
    if (!refusal) this.current.value = game;
    return !refusal;
  }

  watchGame(
    game: SavedGame<PuzzleSetup, PuzzleState, Shot>,
    { firstMove = 0, speed = 1 } = {},
  ): void {
    this.workspace.watch(new Replay(this.host, puzzleRules, game, { firstMove }), Infinity, speed);
  }

  watchSolution(shots: Shot[]): void {
    this.watchGame(logOf(this.game.setup, shots));
  }

  stopWatching(): void {
    this.workspace.stopWatching();
  }
}
