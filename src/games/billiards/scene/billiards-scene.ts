import { range } from '../../../core/geometry';
import type { Brush } from '../../../platform/brush';
import { setVoice } from '../../../platform/sound';
import { identityOf } from '../../../stage/identity';
import type { Layer } from '../../../stage/layer';
import type { Particles } from '../../../stage/particles';
import { Ripples } from '../../../stage/ripples';
import { StageScene } from '../../../stage/scene';
import { paintLayout } from '../art/layout';
import { VOICE } from '../modes/sounds';
import type { Layout, Scenery } from '../rules/table/layout';
import { TablePainter } from './table-painter';

/** The one scene of all the modes. It holds the table and the layers that are drawn on it. */
export class BilliardsScene extends StageScene {
  readonly table = new TablePainter(this);
  cloth!: Layer;
  drawing!: Layer;
  pieces!: Layer;
  marks!: Layer;
  /** Ripples and sparks take their positions in table units. */
  ripples!: Ripples;
  sparks!: Particles;

  constructor() {
    super('billiards');
  }

  protected setUp(): void {
    [this.cloth, this.drawing, this.pieces, this.marks] = range(4).map(() => this.layer());
    this.ripples = new Ripples(this, this.table);
    this.sparks = this.particles(this.table);
    this.own(setVoice(VOICE));
  }

  /**
   * Draws the table. `under` is painted below the items, in table units, and is painted again when its `look` changes.
   */
  drawLayout(
    layout: Layout,
    scenery?: Scenery,
    under?: { look: string; paint: (brush: Brush) => void },
  ): void {
    this.table.layOut(true, scenery);
    this.table.drawTable(this.cloth, `${identityOf(layout)} ${under?.look ?? ''}`, (brush) => {
      under?.paint(brush);
      paintLayout(brush, layout, scenery);
    });
  }
}
