import { setVoice } from '../../../platform/sound';
import type { Layer } from '../../../stage/layer';
import { StageScene } from '../../../stage/scene';
import { VOICE } from '../modes/sounds';

/** The game's one scene. It has the two layers that every mode's view draws on: `marks` lies above `floor`. */
export class BallsScene extends StageScene {
  floor!: Layer;
  marks!: Layer;

  constructor() {
    super('balls');
  }

  protected setUp(): void {
    this.floor = this.layer();
    this.marks = this.layer();
    this.own(setVoice(VOICE));
  }
}
