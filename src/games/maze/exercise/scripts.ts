// The demonstrations of Maze's requirements. Each maze goes through the mode's own reader, solver and writer.
import { BEAT, type Presenter } from '../../../session/exercise/presenter';
import type { Script } from '../../../session/exercise/sheet';
import type { ClassicMode } from '../modes/classic';
import { MAZE_FILE, SOLUTION_FILE, writeMaze } from '../rules/files/write';
import example from '../rules/samples/labirent.txt';

/** Its way has to go up and to the left too. */
const WINDING = `O X O O O O O
O X O X X X O
O X O X O O O
O O O X O X X
X X X X O O O
`;

const BY_HAND = `O O O X O
X X O X O
O O O O O
O X X X O
O O O O O
`;

/** Its two open areas touch only at a corner. */
const BLOCKED = `O O O X O
O X O X O
O O X O O
X X O O O
`;

const written = (...input: Parameters<typeof writeMaze>) =>
  new TextDecoder().decode(writeMaze(...input));

/** Keeps the search from starting until the viewer has seen the maze. */
async function lookThenSolve(mode: ClassicMode, presenter: Presenter): Promise<void> {
  mode.animation.seek(0, true);
  await presenter.wait();
  mode.animation.speed = 0.5;
  mode.animation.seek(0, false);
  await presenter.until(() => mode.isOver.value);
  await presenter.wait();
}

async function solveFile(mode: ClassicMode, presenter: Presenter, text: string): Promise<void> {
  await presenter.behindCurtain(mode.files.open(presenter.showFile(MAZE_FILE, text)));
  await lookThenSolve(mode, presenter);
}

export const scripts = {
  way: (mode, presenter) => solveFile(mode, presenter, WINDING),

  random: async (mode, presenter) => {
    const makeNew = async () => {
      const before = mode.maze;
      mode.makeNew();
      await presenter.until(() => mode.maze !== before);
      mode.animation.seek(0, true);
      presenter.showFile(MAZE_FILE, written(mode.maze));
    };
    mode.setup.patch({ width: 10, height: 10 });
    await presenter.behindCurtain(makeNew());
    for (let more = 0; more < 2; more++) {
      await presenter.wait(2 * BEAT);
      await makeNew();
    }
  },

  byHand: async (mode, presenter) => {
    await solveFile(mode, presenter, BY_HAND);
    // One letter is changed, which shuts the first way and leaves a longer one.
    await mode.files.open(presenter.showFile(MAZE_FILE, BY_HAND.replace('O O O O O', 'O O O X O')));
    await lookThenSolve(mode, presenter);
  },

  solution: async (mode, presenter) => {
    await solveFile(mode, presenter, example);
    presenter.showFile(SOLUTION_FILE, written(mode.maze, mode.trace.value?.path));
  },

  noWay: (mode, presenter) => solveFile(mode, presenter, BLOCKED),
} satisfies Record<string, Script<ClassicMode>>;
