import type { Host } from '../../../session/host';
import type { Session } from '../../../session/legacy/session';
import { SIDE, type Setup } from '../rules/dealing/deal';
import { setupFormat } from '../rules/formats';
import { fromTheStart, LEVELS, newGame, type Game } from '../rules/game';
import { setupFor, type Logic } from '../rules/records/records';

export const setupOn = (host: Host) =>
  host.stored(setupFormat, () => ({ ...LEVELS.beginner, noGuess: true, typing: false }));

/** The board that the settings ask for. */
export function chosenIn({ width, height, mines, noGuess, logic }: Setup): Setup {
  return { width, height, mines: Math.max(1, Math.min(mines, width * height - 1)), noGuess, logic };
}

/** The ways to choose the next board of the timed game. */
export function boardChoices(host: Host, session: Session<Game>) {
  const setup = setupOn(host);

  /** `level` becomes the setting only once the player has let the present game go. */
  async function startAgain(level?: Partial<Setup>): Promise<void> {
    // Players ask for a new deal until they like its opening.
    const isQuick = session.state.done <= 1;
    const settings = setup.value;
    const manner = { isQuick, onBroughtBack: () => (setup.value = settings) };
    const hasBegun = await session.begin(
      newGame({ ...chosenIn(setup.value), ...level }),
      { kind: 'fresh' },
      manner,
    );
    if (hasBegun && level) setup.patch(level);
  }

  /** At the size on show, where a board of that size can be dealt. */
  function chooseLogic(logic: Logic): Promise<void> {
    const { width, height, mines } = session.state.setup;
    const size = Math.min(width, height) >= SIDE.min && { width, height, mines };
    return startAgain({ ...size, ...setupFor(logic) });
  }

  function sameBoardAgain(): void {
    const game = fromTheStart(session.replay.value?.subject ?? session.state);
    if (game) void session.begin(game, { kind: 'given' });
  }

  /** For the next board, if this one has been dealt. */
  function setNoGuess(noGuess: boolean): void {
    const game = session.state;
    const choice = setupFor(noGuess ? 'no-guess' : 'random');
    setup.patch(choice);
    if (!game.board) session.update({ ...game, setup: { ...game.setup, ...choice } });
  }

  return { startAgain, chooseLogic, sameBoardAgain, setNoGuess };
}
