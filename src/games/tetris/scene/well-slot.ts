import type Phaser from 'phaser';

/** Which of the wells on the screen something belongs to. */
export interface WellSlot {
  /** Its textures go by this, since wells differ in size. */
  name: string;
  /** The second well has its own, which can be turned round. It never shakes the first. */
  camera?: Phaser.Cameras.Scene2D.Camera;
}

export const OWN_SLOT: WellSlot = { name: 'own' };
