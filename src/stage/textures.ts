import type Phaser from 'phaser';
import type { Size } from '../core/limits';
import { theme } from '../platform/settings';
import { SHEET_UNITS, type Brush } from '../platform/brush';
import { fieldSize, repaints } from './surface';

/** A texture painted at the screen's own resolution, and its size in CSS pixels. */
export interface Picture extends Size {
  key: string;
}

interface Entry {
  look: string;
  picture: Picture;
  lastUsed: number;
}

const GUTTER = 2;
const FRAMES_KEPT = 200;

let texturesMade = 0;

/** A scene's textures. Each is painted again when its size, its `look` or the theme changes. */
export class Textures {
  private readonly entries = new Map<string, Entry>();
  private frame = 0;

  constructor(private readonly scene: Phaser.Scene) {}

  /** `paint` draws in CSS pixels. */
  picture(name: string, size: Size, paint: (brush: Brush) => void, look = ''): Picture {
    const { ratio } = fieldSize.value;
    const width = Math.max(1, Math.ceil(size.width * ratio));
    const height = Math.max(1, Math.ceil(size.height * ratio));
    return this.cached(name, `${width}x${height} ${look}`, (key) => {
      this.add(key, width, height, (brush) => {
        brush.scale(ratio, ratio);
        paint(brush);
      });
      return { key, width: width / ratio, height: height / ratio };
    });
  }

  /** `count` square frames, `size` CSS pixels wide. `paint` draws each in a box of 100 by 100. */
  sheet(
    name: string,
    size: number,
    count: number,
    paint: (brush: Brush, frame: number) => void,
    look = '',
  ): Picture {
    const { ratio } = fieldSize.value;
    const pixels = Math.max(1, Math.round(size * ratio));
    const pitch = pixels + 2 * GUTTER;
    const columns = Math.ceil(Math.sqrt(count));
    const corner = (frame: number) =>
      [GUTTER + (frame % columns) * pitch, GUTTER + Math.floor(frame / columns) * pitch] as const;
    return this.cached(name, `${pixels} ${count} ${look}`, (key) => {
      const texture = this.add(key, columns * pitch, columns * pitch, (brush) => {
        for (let frame = 0; frame < count; frame++) {
          brush.save();
          brush.translate(...corner(frame));
          brush.beginPath();
          brush.rect(-GUTTER, -GUTTER, pitch, pitch);
          brush.clip();
          brush.scale(pixels / SHEET_UNITS, pixels / SHEET_UNITS);
          paint(brush, frame);
          brush.restore();
        }
      });
      for (let frame = 0; frame < count; frame++)
        texture?.add(String(frame), 0, ...corner(frame), pixels, pixels);
      // A tileset measures the first frame, and has to see the whole sheet.
      if (texture) texture.firstFrame = '__BASE';
      return { key, width: pixels / ratio, height: pixels / ratio };
    });
  }

  /** Frees what has not been drawn for a while, such as old scores. */
  sweep(): void {
    if (++this.frame % FRAMES_KEPT !== 0) return;
    for (const [name, entry] of this.entries) {
      if (entry.lastUsed < this.frame - FRAMES_KEPT) this.remove(name);
    }
  }

  destroy(): void {
    for (const name of this.entries.keys()) this.remove(name);
  }

  private cached(name: string, wanted: string, make: (key: string) => Picture): Picture {
    const look = `${wanted} ${theme.value} ${fieldSize.value.ratio} ${repaints.value}`;
    let entry = this.entries.get(name);
    if (entry?.look !== look) {
      this.remove(name);
      entry = { look, picture: make(`painted-${texturesMade++}`), lastUsed: 0 };
      this.entries.set(name, entry);
    }
    entry.lastUsed = this.frame;
    return entry.picture;
  }

  private add(key: string, width: number, height: number, paint: (brush: Brush) => void) {
    const canvas = Object.assign(document.createElement('canvas'), { width, height });
    const brush = canvas.getContext('2d');
    if (brush) paint(brush);
    // Phaser's own canvas textures read every pixel back, which nothing here needs.
    const texture = this.scene.textures.create(key, canvas);
    texture?.add('__BASE', 0, 0, 0, width, height);
    return texture;
  }

  private remove(name: string): void {
    const entry = this.entries.get(name);
    if (entry) this.scene.textures.remove(entry.picture.key);
    this.entries.delete(name);
  }
}

/** The spacing of a sheet's frames in device pixels, as a tileset needs it. */
export const SHEET_SPACING = { margin: GUTTER, spacing: 2 * GUTTER };
