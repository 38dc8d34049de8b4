import { speakWith } from '../../../platform/sound';
import type { Layer } from '../../../stage/layer';
import { StageScene } from '../../../stage/scene';
import { VOICE } from '../modes/sounds';

/** The layers of every mode, from the floor up. */
export class BallsScene extends StageScene {
  floor!: Layer;
  marks!: Layer;

  constructor() {
    super('balls');
  }

  protected setUp(): void {
    [this.floor, this.marks] = [this.layer(), this.layer()];
    this.own(speakWith(VOICE));
  }
}
