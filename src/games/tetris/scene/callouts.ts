import Phaser from 'phaser';
import { say, sentences, verbatim, type Phrase } from '../../../core/language/phrase';
import { announce } from '../../../platform/announcements';
import { reducedMotion } from '../../../platform/device';
import { t } from '../../../platform/language';
import { palette } from '../../../platform/theme';
import { part } from '../../../stage/curves';
import type { Layer } from '../../../stage/layer';
import type { Motion, StageScene } from '../../../stage/scene';
import type { Playfield, PlayfieldEvent } from '../rules/play/playfield';
import type { WellPainter } from './well-painter';
import type { WellSlot } from './well-slot';

const SHOWN_FOR = 1100;
const MOST_LINES = 8;

function wordsFor(event: PlayfieldEvent, field: Playfield): Phrase[] {
  const { attack } = field.config;
  if (event.kind === 'level')
    return [attack ? say('tetris.versus.overtime') : say('tetris.levelUp', { level: field.level })];
  if (event.kind !== 'land' || (event.rows.length === 0 && event.award.spin === 'none')) return [];
  const { spin, backToBack, combo, patches, plainRows, isPerfect } = event.award;
  return [
    isPerfect && say('tetris.perfect'),
    spin !== 'none' && (spin === 'full' ? say('tetris.spin') : say('tetris.miniSpin')),
    event.rows.length === 4 && say('tetris.fourRows'),
    backToBack && say('tetris.backToBack'),
    plainRows > 0 && say('tetris.plainRow'),
    patches.length > 0 && say('tetris.patch', { cells: patches.flat().length }),
    combo > 0 && say('tetris.combo', { combo }),
    attack !== undefined &&
      event.award.attack > 0 &&
      say('tetris.attackOf', { rows: event.award.attack }),
  ].filter((words) => words !== false);
}

/** Shows what a piece has earned, in words that float up over the well. */
export class Callouts {
  /** Whether the view flies the points to the score, so that they need no line here. */
  pointsFly = false;
  private readonly layer: Layer;
  private shown?: { lines: Phrase[]; spoken: Phrase[]; life: Motion };

  constructor(
    private readonly scene: StageScene,
    private readonly painter: WellPainter,
    private readonly slot: WellSlot,
  ) {
    this.layer = scene.layer(slot.camera);
  }

  note(event: PlayfieldEvent, field: Playfield): void {
    const words = wordsFor(event, field);
    const hasScored =
      event.kind === 'land' && !field.config.attack && (event.rows.length > 0 || words.length > 0);
    const spoken = hasScored ? [...words, verbatim(`+${event.award.points}`)] : words;
    if (spoken.length === 0) return;
    const sameMoment = this.shown && this.shown.life.value < 0.05 ? this.shown : undefined;
    const lines = this.pointsFly && !reducedMotion.peek() ? words : spoken;
    this.shown = {
      lines: [...(sameMoment?.lines ?? []), ...lines].slice(-MOST_LINES),
      spoken: [...(sameMoment?.spoken ?? []), ...spoken].slice(-MOST_LINES),
      life: this.scene.tween(SHOWN_FOR, 'Linear', { isMessage: true }),
    };
    if (!this.slot.camera) announce(sentences(...this.shown.spoken));
  }

  draw(): void {
    const life = this.shown?.life.value ?? 1;
    if (!this.shown || life === 1) return;
    const { box, side } = this.painter;
    const rise = reducedMotion.value ? 1 : Phaser.Math.Easing.Cubic.Out(life);
    const swell = reducedMotion.value ? 1 : Phaser.Math.Easing.Back.Out(part(life, 0, 0.18), 3);
    const size = Math.max(14, side * 0.72);
    this.shown.lines.forEach((line, index) => {
      const at = {
        x: box.x + box.width / 2,
        y: box.y + box.height * 0.3 + index * size * 1.25 - rise * side,
      };
      const words = this.layer.text(t(line), at, size, palette.value.accent, box.width - 8);
      words.setScale(words.scale * swell).setAlpha(Math.min(1, 3 * (1 - life)));
    });
  }
}
