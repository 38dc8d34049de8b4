import { blend } from '../../../core/colours';
import { inset, type Box } from '../../../core/geometry';
import type { Unbind } from '../../../core/unbind';
import { palette } from '../../../platform/theme';
import { follow } from '../../../session/follow';
import type { Walkthrough } from '../modes/walkthrough';
import type { Cell } from '../rules/board/board';
import { FLAGGED, HIDDEN, OPEN, type Field } from '../rules/board/field';
import { percentOf } from '../rules/hints/hint-steps';
import type { HintStep } from '../rules/hints/step';
import { MINE, SAFE } from '../rules/solver/knowledge';
import { FACE } from '../art/faces';
import type { MinesScene } from './mines-scene';

const SMALLEST_FIGURE = 17;

const middleOf = ({ x, y, width }: Box) => ({ x: x + width / 2, y: y + width / 2 });
const penFor = ({ width }: Box) => Math.max(2, width / 12);

/** Draws hints and odds over the board. */
export class Annotations {
  constructor(private readonly scene: MinesScene) {}

  /** Scrolls the board so that the cells of each step are in view. */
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

  /**
   * The cells of the final conclusion are outlined from the first step on, except while the opposite is being
   * supposed.
   */
  drawWalkthrough({ step, steps }: Walkthrough, field: Field): void {
    if (!step) return;
    const goal = step.supposed ? undefined : steps.value.at(-1)?.finding;
    for (const cell of goal?.cells ?? []) this.scene.outline(cell, this.colourOf(goal?.verdict));
    this.drawStep(step, field);
  }

  private drawStep(
    { numbers, isPair, shades, mines, knownSafe, supposed, finding, guess }: HintStep,
    { marks }: Field,
  ): void {
    const { over, grid } = this.scene;
    const { crayons, card, good } = palette.value;
    const colours = [crayons[1], crayons[5]];
    for (const cell of new Set(shades.flat())) {
      const box = inset(grid.boxOf(cell), grid.viewport.scale * 0.07);
      const own = colours.filter((_, index) => shades.at(index)?.includes(cell));
      // A cell that touches both numbers gets half of each colour.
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
    for (const cell of mines)
      if (marks[cell] === HIDDEN) this.scene.overlayFace(cell, FACE.flag, 0.6);
    for (const cell of knownSafe) if (marks[cell] !== OPEN) this.tick(cell, good, 0.55);
    for (const cell of supposed?.mines ?? []) this.suppose(cell, MINE);
    for (const cell of supposed?.safe ?? []) this.suppose(cell, SAFE);
    for (const cell of finding?.cells ?? [])
      this.mark(cell, finding?.verdict, marks[cell] === FLAGGED);
    if (guess !== undefined) this.guess(guess);
  }

  /** Marks a cell that is opened without proof. */
  guess(cell: Cell): void {
    const { ink, crayons } = palette.value;
    this.sign(cell, '?', ink, crayons[2]);
  }

  /** Marks a cell that is only supposed to be safe or a mine. It must not look like a proved cell. */
  suppose(cell: Cell, verdict: number): void {
    this.scene.overlayFace(cell, verdict === SAFE ? FACE.supposedSafe : FACE.supposedMine, 1);
  }

  /** Draws a tick for a safe cell, or an exclamation mark for a mine. */
  mark(cell: Cell, verdict: number | undefined, isFlagged = false): void {
    const { crayons } = palette.value;
    const colour = this.colourOf(verdict);
    if (verdict !== SAFE) return this.sign(cell, '!', colour, crayons[0]);
    this.plate(cell, colour, crayons[3]);
    if (isFlagged) this.scene.overlayFace(cell, FACE.flag, 0.3);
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

  markSlip(cell: Cell): void {
    const { bad, card } = palette.value;
    const box = this.scene.grid.boxOf(cell);
    this.scene.over.box(box, box.width / 7, {
      fill: blend(card, bad, 0.45),
      stroke: bad,
      width: penFor(box),
    });
  }

  /** Circles a number that contradicts others. */
  circleClash(cell: Cell): void {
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

  /** The cells in `except` are skipped, because they get a mark of their own. */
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
