import { wornSkin } from '../../../platform/skins';
import { afterFirstFrame } from '../../../platform/after-first-frame';
import { paintBlock, paintTextCell, type BlockPainter } from '../art/blocks';

export interface BlockSkin {
  name: string;
  paint: BlockPainter;
}

export const CRAYON: BlockSkin = { name: 'crayon', paint: paintBlock };
export const TEXT_SCREEN: BlockSkin = { name: 'text', paint: paintTextCell };

const otherSkins = afterFirstFrame(
  () => import(/* webpackChunkName: "tetris-skins" */ '../art/skins'),
);

/** The skin that the player wears. The blocks are in crayon until its code has arrived. */
export function wornBlocks(): BlockSkin {
  const name = wornSkin('tetris');
  const paint = name === 'crayon' ? undefined : otherSkins()?.BLOCK_SKINS[name];
  return paint ? { name, paint } : CRAYON;
}
