// The demonstrations of Domino Tetris's requirements. Every move is a key that the mode's own bindings translate.
import { joined, say, type Phrase } from '../../../core/language/phrase';
import { logOf } from '../../../engine/move-log';
import { BEAT, type Presenter } from '../../../session/exercise/presenter';
import type { Script } from '../../../session/exercise/sheet';
import type { ClassicMode } from '../modes/classic';
import type { Piece } from '../rules/pieces/pieces';
import type { ClassicSetup } from '../rules/solo/classic';

const KEY_NAMES: Record<string, Phrase | string> = {
  ArrowLeft: '←',
  ArrowRight: '→',
  Enter: 'Enter',
  Space: say('common.spaceBar'),
  KeyA: 'A',
};

const square = (x: number, colour: number): Piece => ({
  shape: 'square',
  x,
  y: 0,
  turn: 0,
  colour,
});
const lying = (x: number, colour: number): Piece => ({ ...square(x, colour), shape: 'domino' });
const standing = (x: number, colour: number): Piece => ({ ...lying(x, colour), turn: 1 });

/** One game of a script. Its waits are in the game's own time, so a slow device sees the same moves. */
class Play {
  /** The game deals `pieces` first, and random ones after them. */
  constructor(
    private readonly mode: ClassicMode,
    private readonly presenter: Presenter,
    constants: Partial<ClassicSetup> = {},
    pieces: Piece[] = [],
  ) {
    const { session } = mode;
    mode.setup.patch(constants);
    const { config, deal } = mode.freshSetup();
    session.swap(logOf({ config, deal: { ...deal, pieces } }));
  }

  get field() {
    return this.mode.session.state;
  }

  /** The game pauses when its window loses the focus, so this keeps resuming it. */
  until(isReached: () => boolean): Promise<void> {
    const { session } = this.mode;
    return this.presenter.until(() => {
      session.resume();
      return session.isOver || (session.isRunning && isReached());
    });
  }

  pass(milliseconds: number): Promise<void> {
    const end = this.field.time + milliseconds;
    return this.until(() => this.field.time >= end);
  }

  untilPlaced(pieces: number): Promise<void> {
    return this.until(() => this.field.piecesPlaced >= pieces);
  }

  /** The line of input lists the keys, so that a second press of the same key is seen too. */
  async press(codes: string[], gap = 550): Promise<void> {
    const { player } = this.mode;
    for (const [index, code] of codes.entries()) {
      await this.pass(gap);
      this.presenter.show(
        joined(
          codes.slice(0, index + 1).map((each) => KEY_NAMES[each]),
          '  ',
        ),
      );
      const action = player.bindings.actionOf(code);
      if (action) player.tap(action);
    }
  }

  /** Lets so many pieces fall fast, each where it appears. */
  async drop(pieces: number, gap?: number): Promise<void> {
    for (let left = pieces; left > 0 && !this.mode.session.isOver; left--) {
      const placed = this.field.piecesPlaced;
      await this.press(['Space'], gap);
      await this.untilPlaced(placed + 1);
    }
  }
}

export const scripts = {
  well: async (mode, presenter) => {
    for (const [width, height] of [
      [7, 10],
      [12, 8],
    ]) {
      const play = new Play(mode, presenter, { width, height, normalDelay: 200 }, [
        lying(1, 1),
        square(4, 5),
      ]);
      presenter.show(`WIDTH = ${width}, HEIGHT = ${height}`);
      await play.untilPlaced(2);
    }
  },

  keys: async (mode, presenter) => {
    const play = new Play(mode, presenter, { normalDelay: 900 }, [square(3, 5)]);
    await play.press(['ArrowRight', 'ArrowRight', 'ArrowRight', 'ArrowRight']);
    await play.pass(BEAT / 2);
    mode.player.bindings.bind('left', 'KeyA');
    presenter.show("KEY_LEFT = 'A'");
    await play.pass(BEAT);
    await play.press(['KeyA', 'KeyA', 'KeyA']);
    await play.pass(BEAT / 2);
  },

  turn: async (mode, presenter) => {
    const play = new Play(mode, presenter, { normalDelay: 5000 }, [lying(2, 1)]);
    await play.press(['Enter', 'Enter', 'Enter', 'Enter'], 1000);
    await play.pass(BEAT / 2);
  },

  drop: async (mode, presenter) => {
    const delays = { normalDelay: 1500, fastDelay: 80 };
    const play = new Play(mode, presenter, delays, [square(1, 4)]);
    presenter.show(`DELAY = ${delays.normalDelay}, FAST_DELAY = ${delays.fastDelay}`);
    await play.pass(2 * delays.normalDelay);
    // These three keys all come within one delay.
    await play.press(['ArrowRight', 'ArrowRight', 'ArrowRight'], 350);
    await play.press(['Space'], 1000);
    await play.untilPlaced(1);
  },

  rows: async (mode, presenter) => {
    const pieces = [square(0, 1), lying(2, 3), square(4, 4), lying(0, 6), standing(6, 5)];
    const play = new Play(mode, presenter, { normalDelay: 300 }, pieces);
    await play.drop(4);
    presenter.show('');
    await play.untilPlaced(5);
    await play.pass(BEAT);
  },

  newPiece: async (mode, presenter) => {
    await new Play(mode, presenter, { normalDelay: 1200 }).drop(7, 900);
  },

  end: async (mode, presenter) => {
    const pieces = [1, 2, 3, 4, 5, 6].map((colour) => square(2, colour));
    await new Play(mode, presenter, {}, pieces).drop(pieces.length);
  },

  escape: async (mode, presenter) => {
    await new Play(mode, presenter).pass(2 * BEAT);
    presenter.pressEscape();
  },

  screen: async (mode, presenter) => {
    const play = new Play(mode, presenter, {}, [square(0, 1), lying(3, 4), standing(6, 5)]);
    mode.setup.patch({ textSkin: true });
    await play.drop(3, 900);
  },

  /** Lists the call that an object of the exercise would get for each change of the well. */
  object: async (mode, presenter) => {
    const constants = { width: 5, height: 4, normalDelay: 1000 };
    const play = new Play(mode, presenter, constants, [square(0, 2), lying(3, 5)]);
    const calls: string[] = [];
    const call = (method: string) => {
      calls.push(`well.${method}; well.draw()`);
      presenter.listing.value = {
        title: say('exercise.listing.calls'),
        text: calls.join('\n'),
        rows: 8,
      };
    };
    call(`setUp(${constants.width}, ${constants.height})`);
    while (play.field.piecesPlaced < 2) {
      const { piecesPlaced, falling } = play.field;
      const row = falling?.piece.y;
      call(row === 0 ? 'newPiece()' : 'fall()');
      await play.until(
        () => play.field.piecesPlaced > piecesPlaced || play.field.falling?.piece.y !== row,
      );
    }
  },
} satisfies Record<string, Script<ClassicMode>>;
