import { signal } from '@preact/signals';
import type { Point } from '../../../core/geometry';
import { say } from '../../../core/language/phrase';
import type { Host } from '../../../session/host';
import type { Session } from '../../../session/session';
import { RUBBLE } from '../rules/pieces/pieces';
import { painted, practiceConfig, wellOf, type Board } from '../rules/practice/position';
import type { Practice, PracticeGame, PracticeMove, PracticeSetup } from '../rules/practice/rules';

/** Painting the pile and setting the queue, in free practice. */
export class PracticeEditor {
  private readonly config = practiceConfig(this.session.game.setup.pieces);
  readonly colour = signal(this.config.pieces === 'dominoes' ? 1 : RUBBLE);

  constructor(
    private readonly host: Host,
    private readonly session: Session<PracticeSetup, Practice, PracticeMove>,
    private readonly move: (move: PracticeMove, replacesLast: boolean) => void,
  ) {}

  edit(changes: Partial<Board>, replacesLast = false): void {
    const { session } = this;
    const { pile, queue, held } = { ...session.state.position, ...changes };
    // A paused session takes no moves, but the queue can be set during a pause.
    const wasPaused = session.isPaused;
    session.resume();
    this.move({ kind: 'edit', pile, queue, held, faults: 0 }, replacesLast);
    if (wasPaused) session.pause();
  }

  /**
   * Begins a stroke, and returns a function that paints its further cells. The whole stroke is one move. If its
   * first cell has the chosen colour already, the stroke erases.
   */
  paint(first: Point): (cell: Point) => void {
    const { session, config } = this;
    const colourAt = ({ x, y }: Point) => wellOf(session.state.position, config).at(x, y);
    const colour = colourAt(first) === this.colour.value ? 0 : this.colour.value;
    let afterStroke: PracticeGame | undefined;
    const paintCell = (cell: Point) => {
      if (colourAt(cell) === colour) return;
      const pile = painted(session.state.position, config, cell, colour);
      if (!pile) return this.host.tell(say('tetris.practice.fullRow'));
      this.edit({ pile }, session.game === afterStroke);
      afterStroke = session.game;
      this.host.playSound('tick');
    };
    paintCell(first);
    return paintCell;
  }
}
