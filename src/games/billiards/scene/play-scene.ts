import { effect } from '@preact/signals';
import { onShortcuts, type Shortcuts } from '../../../platform/keys';
import type { Unbind } from '../../../platform/listen';
import type { Brush } from '../../../stage/brush';
import { drawConfetti } from '../../../stage/confetti';
import { identityOf } from '../../../stage/identity';
import type { Layer } from '../../../stage/layer';
import { onDrags } from '../../../stage/pointers';
import { StageScene } from '../../../stage/scene';
import type { Playable } from '../panel/playable';
import { paintLayout } from './layout-art';
import { Shooting } from './shooting';
import { TableView } from './table-view';

/** What a mode adds to the table. */
export interface Extras {
  open?: () => Unbind;
  shortcuts?: () => Shortcuts;
  /** Painted on the cloth in table units, again whenever `look` changes. */
  cloth?: () => { look: string; paint: (brush: Brush) => void };
  draw?: (scene: StageScene, layer: Layer, view: TableView, isAiming: boolean) => void;
  wonAt?: () => number;
}

export class PlayScene extends StageScene {
  private readonly view = new TableView(this);
  private shooting!: Shooting;
  private cloth!: Layer;
  private drawing!: Layer;
  private top!: Layer;

  constructor(
    private readonly play: Playable,
    private readonly extras: Extras,
  ) {
    super('billiards');
  }

  protected setUp(): void {
    const { extras } = this;
    [this.cloth, this.drawing] = [this.layer(), this.layer()];
    this.shooting = new Shooting(this, this.view, () => this.play);
    this.top = this.layer();
    const { aiming } = this.shooting;
    this.own(
      onDrags(this.canvas, (pointer) => aiming.begin(pointer)),
      effect(() => onShortcuts({ ...aiming.shortcuts, ...extras.shortcuts?.() })),
    );
    if (extras.open) this.own(extras.open());
  }

  protected draw(elapsed: number): void {
    const { view, extras, shooting } = this;
    view.layOut(true);
    const simulation = shooting.advance(elapsed);
    const cloth = extras.cloth?.();
    view.drawTable(this.cloth, `${identityOf(simulation.layout)} ${cloth?.look ?? ''}`, (brush) => {
      cloth?.paint(brush);
      paintLayout(brush, simulation.layout);
    });
    extras.draw?.(this, this.drawing, view, shooting.aiming.aim.value !== undefined);
    shooting.draw(simulation);
    drawConfetti(this, this.top, extras.wonAt?.() ?? -Infinity);
  }
}
