import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { BoxPhysics } from '../games/balls/rules/classic/box-physics';

// Phaser as a whole needs a browser, but its Arcade world loads by itself.
const [World, Body] = ['World', 'Body'].map((name) =>
  createRequire(import.meta.url)(resolve(`node_modules/phaser/src/physics/arcade/${name}.js`)),
);

export function arcade() {
  const world = new World({ sys: { scale: { width: 1, height: 1 } } }, { useTree: false });
  return new BoxPhysics(world, () => new Body(world));
}
