import type { Session } from '../../../session/session';
import type { StoredSignal } from '../../../storage/stored-signal';
import { SIDE } from '../rules/board/board';
import type { Move } from '../rules/board/field';
import { specFor, type BoardSpec, type Logic } from '../rules/dealing/spec';
import type { ModernSettings } from '../rules/modern/formats';
import {
  sameBoardSetup,
  undealtSetup,
  type ModernSetup,
  type ModernState,
} from '../rules/modern/rules';
import { watchedOrOwnLog } from './logs';

/** The board that the settings ask for, with no more mines than fit. */
export function specIn({ width, height, mines, noGuess, logic }: ModernSettings): BoardSpec {
  return { width, height, mines: Math.max(1, Math.min(mines, width * height - 1)), noGuess, logic };
}

/** The ways to choose the next board of the timed game. */
export class BoardChooser {
  constructor(
    private readonly session: Session<ModernSetup, ModernState, Move>,
    private readonly settings: StoredSignal<ModernSettings>,
  ) {}

  /** The changes are stored as settings only if the player agrees to leave the game in play. */
  async startAgain(changes?: Partial<BoardSpec>): Promise<void> {
    const { session, settings } = this;
    const before = settings.value;
    const setup = undealtSetup({ ...specIn(before), ...changes });
    const hasBegun = await session.begin(
      setup,
      { kind: 'fresh' },
      {
        // Players often start again until they like the first opening, so that needs no question.
        isQuick: session.game.moves.length <= 1,
        onBroughtBack: () => (settings.value = before),
      },
    );
    if (hasBegun && changes) settings.patch(changes);
  }

  /** Keeps the size of the present board, unless that is too narrow for the dealer. */
  chooseLogic(logic: Logic): Promise<void> {
    const { width, height, mines } = this.session.game.setup.spec;
    const size = Math.min(width, height) >= SIDE.min && { width, height, mines };
    return this.startAgain({ ...size, ...specFor(logic) });
  }

  sameBoardAgain(): void {
    const setup = sameBoardSetup(watchedOrOwnLog(this.session));
    if (setup.board) void this.session.begin(setup, { kind: 'given' });
  }
}
