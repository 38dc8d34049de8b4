import type Phaser from 'phaser';

/** Tells the two wells on the screen apart. */
export interface WellSlot {
  /** It is part of the names of the well's textures, since the two wells may differ in size. */
  name: string;
  /**
   * Only the second well has a camera of its own, so that it can be turned round. That well never shakes the screen.
   */
  camera?: Phaser.Cameras.Scene2D.Camera;
}

export const OWN_SLOT: WellSlot = { name: 'own' };
