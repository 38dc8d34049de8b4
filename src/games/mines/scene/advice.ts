import { blend } from '../../../core/colours';
import { inset, type Box } from '../../../core/geometry';
import type { Unbind } from '../../../core/unbind';
import { palette } from '../../../platform/theme';
import { follow } from '../../../session/follow';
import type { Walkthrough } from '../modes/walkthrough';
import type { Cell } from '../rules/board/board';
import { FLAGGED, HIDDEN, OPEN, type Field } from '../rules/board/field';
import { percentOf } from '../rules/hints/hint-steps';
import { MINE, SAFE } from '../rules/solver/knowledge';
import type { Step } from '../rules/hints/step';
import { FACE } from './art';
import type { MinesScene } from './mines-scene';

const SMALLEST_FIGURE = 17;

const middleOf = ({ x, y, width }: Box) => ({ x: x + width / 2, y: y + width / 2 });
const penFor = ({ width }: Box) => Math.max(2, width / 12);

/** What the solver draws over a board: reasons and odds. */
export class Advice {
  constructor(private readonly scene: MinesScene) {}

  /** Keeps what each step speaks of in view. */
  follow(walkthrough: Walkthrough): Unbind {
    return follow(
      () => walkthrough.step,
      (step) => {
        const cells = [step?.numbers[0], step?.finding?.cells[0], step?.guess];
        if (step?.numbers.length === 0) cells.push(step.supposed?.mines[0], step.supposed?.safe[0]);
        for (const cell of cells) if (cell !== undefined) this.scene.grid.reveal(cell);
      },
    );
  }

  /** Where the steps lead is outlined for those who want only that, except while its opposite is supposed. */
  drawWalkthrough({ step, steps }: Walkthrough, field: Field): void {
    if (!step) return;
    const goal = step.supposed ? undefined : steps.value.at(-1)?.finding;
    for (const cell of goal?.cells ?? []) this.scene.outline(cell, this.colourOf(goal?.verdict));
    this.drawStep(step, field);
  }

  private drawStep(
    { numbers, isPair, shades, mines, spared, supposed, finding, guess }: Step,
    { marks }: Field,
  ): void {
    const { over, grid } = this.scene;
    const { crayons, card, good } = palette.value;
    const colours = [crayons[1], crayons[5]];
    for (const cell of new Set(shades.flat())) {
      const box = inset(grid.boxOf(cell), grid.viewport.scale * 0.07);
      const own = colours.filter((_, index) => shades.at(index)?.includes(cell));
      // A cell of both numbers is half of each colour.
      const width = box.width / own.length;
      own.forEach((fill, index) =>
        over.box({ ...box, x: box.x + index * width, width }, box.width / 8, {
          fill: blend(card, fill, 0.85),
        }),
      );
    }
    numbers.forEach((cell, index) => {
      const box = grid.boxOf(cell);
      const isBoxed = isPair && index === 1;
      const look = { stroke: colours[isBoxed ? 1 : 0], width: penFor(box) };
      if (isBoxed) over.box(inset(box, box.width * 0.08), 0, look);
      else over.disc(middleOf(box), box.width * 0.44, look);
    });
    for (const cell of mines) if (marks[cell] === HIDDEN) this.scene.ghost(cell, FACE.flag, 0.6);
    for (const cell of spared) if (marks[cell] !== OPEN) this.tick(cell, good, 0.55);
    for (const cell of supposed?.mines ?? []) this.suppose(cell, MINE);
    for (const cell of supposed?.safe ?? []) this.suppose(cell, SAFE);
    for (const cell of finding?.cells ?? [])
      this.mark(cell, finding?.verdict, marks[cell] === FLAGGED);
    if (guess !== undefined) this.guess(guess);
  }

  /** A cell that is opened without proof. */
  guess(cell: Cell): void {
    const { ink, crayons } = palette.value;
    this.sign(cell, '?', ink, crayons[2]);
  }

  /** A cell that is only supposed to be safe or a mine. It shares no shape with the marks of proved cells. */
  suppose(cell: Cell, verdict: number): void {
    this.scene.ghost(cell, verdict === SAFE ? FACE.supposedSafe : FACE.supposedMine, 1);
  }

  /** A tick for a safe cell, and an exclamation mark for a mine. */
  mark(cell: Cell, verdict: number | undefined, isFlagged = false): void {
    const { crayons } = palette.value;
    const colour = this.colourOf(verdict);
    if (verdict !== SAFE) return this.sign(cell, '!', colour, crayons[0]);
    this.plate(cell, colour, crayons[3]);
    if (isFlagged) this.scene.ghost(cell, FACE.flag, 0.3);
    this.tick(cell, colour);
  }

  tick(cell: Cell, stroke: string, alpha = 1): void {
    const box = this.scene.grid.boxOf(cell);
    const at = (x: number, y: number) => ({ x: box.x + x * box.width, y: box.y + y * box.width });
    this.scene.over.line([at(0.28, 0.52), at(0.44, 0.68), at(0.73, 0.32)], {
      stroke,
      width: penFor(box),
      alpha,
    });
  }

  /** The cell of a move that was taken back. */
  fault(cell: Cell): void {
    const { bad, card } = palette.value;
    const box = this.scene.grid.boxOf(cell);
    this.scene.over.box(box, box.width / 7, {
      fill: blend(card, bad, 0.45),
      stroke: bad,
      width: penFor(box),
    });
  }

  /** A number that cannot be right. */
  blame(cell: Cell): void {
    const box = this.scene.grid.boxOf(cell);
    const { bad } = palette.value;
    this.scene.over.disc(middleOf(box), box.width * 0.44, { fill: bad, alpha: 0.18 });
    this.scene.over.disc(middleOf(box), box.width * 0.44, { stroke: bad, width: penFor(box) });
  }

  ring(cell: Cell): void {
    const box = this.scene.grid.boxOf(cell);
    const { good } = palette.value;
    this.scene.outline(cell, good);
    this.scene.over.disc(middleOf(box), box.width * 0.22, { stroke: good, width: penFor(box) });
  }

  /** `except` are cells that have a mark of their own. */
  drawOdds({ marks }: Field, chances: Float64Array, except: readonly Cell[] = []): void {
    const { over, grid } = this.scene;
    const { visible, scale } = grid.viewport;
    const { ink, crayons, card } = palette.value;
    const skipped = new Set(except);
    for (let y = visible.y; y < visible.y + visible.height; y++) {
      for (let x = visible.x; x < visible.x + visible.width; x++) {
        const cell = grid.cellOn(x, y);
        const chance = chances[cell];
        if (marks[cell] === OPEN || (marks[cell] === FLAGGED && chance === 1) || skipped.has(cell))
          continue;
        const box = grid.boxOf(cell);
        const fill = chance === 0 ? crayons[3] : blend(crayons[2], crayons[0], chance);
        over.box(inset(box, scale * 0.07), scale / 7, {
          fill: blend(card, fill, chance === 0 ? 0.55 : 0.12 + 0.45 * chance),
          alpha: marks[cell] === FLAGGED ? 0.6 : 1,
        });
        if (scale >= SMALLEST_FIGURE)
          over.text(String(percentOf(chance)), middleOf(box), scale * 0.4, ink);
      }
    }
  }

  private colourOf(verdict?: number): string {
    return verdict === SAFE ? palette.value.good : palette.value.bad;
  }

  private plate(cell: Cell, colour: string, tint: string): void {
    const box = this.scene.grid.boxOf(cell);
    this.scene.over.box(inset(box, box.width * 0.05), box.width / 7, {
      fill: blend(palette.value.card, tint, 0.25),
    });
    this.scene.outline(cell, colour);
  }

  private sign(cell: Cell, sign: string, colour: string, tint: string): void {
    const box = this.scene.grid.boxOf(cell);
    this.plate(cell, colour, tint);
    this.scene.over.text(sign, middleOf(box), box.width * 0.6, colour);
  }
}
