import { say, sentences, verbatim, type Phrase } from '../../../core/phrase';
import { t } from '../../../platform/language';
import type { Layer } from '../../../stage/layer';
import { easeOut, type StageScene } from '../../../stage/scene';
import { announce } from '../../../ui/announce';
import { palette } from '../../../ui/theme';
import type { Game, GameEvent } from '../rules/state';
import type { WellView } from './well-view';

const SHOWN_FOR = 1100;

function wordsFor(event: GameEvent, game: Game): Phrase[] {
  if (event.kind === 'level') return [say('tetris.levelUp', { level: game.level })];
  if (event.kind !== 'land' || (event.rows.length === 0 && event.award.spin === 'none')) return [];
  const { spin, backToBack, combo, patches, plainRows, points } = event.award;
  return [
    spin !== 'none' && (spin === 'full' ? say('tetris.spin') : say('tetris.miniSpin')),
    event.rows.length === 4 && say('tetris.fourRows'),
    backToBack && say('tetris.backToBack'),
    plainRows > 0 && say('tetris.plainRow'),
    patches.length > 0 && say('tetris.patch', { cells: patches.flat().length }),
    combo > 0 && say('tetris.combo', { combo }),
    verbatim(`+${points}`),
  ].filter((words) => words !== false);
}

/** Words that float up over the well for what a piece earned. */
export class Callouts {
  private readonly layer: Layer;
  private shown?: { lines: Phrase[]; start: number };

  constructor(
    private readonly scene: StageScene,
    private readonly view: WellView,
  ) {
    this.layer = scene.layer();
  }

  note(event: GameEvent, game: Game): void {
    const lines = wordsFor(event, game);
    if (lines.length === 0) return;
    const start = performance.now();
    const together = this.shown && start - this.shown.start < 50 ? this.shown.lines : [];
    this.shown = { lines: [...together, ...lines], start };
    announce(sentences(...this.shown.lines));
  }

  draw(): void {
    const age = performance.now() - (this.shown?.start ?? -Infinity);
    if (!this.shown || age > SHOWN_FOR) return;
    const { box, side } = this.view;
    const rise = easeOut(this.scene.progress(this.shown.start, SHOWN_FOR));
    const size = Math.max(14, side * 0.72);
    this.shown.lines.forEach((line, index) => {
      const at = {
        x: box.x + box.width / 2,
        y: box.y + box.height * 0.3 + index * size * 1.25 - rise * side,
      };
      this.layer
        .text(t(line), at, size, palette.value.accent, box.width - 8)
        .setAlpha(Math.min(1, (SHOWN_FOR - age) / 350));
    });
    this.scene.redraw();
  }
}
