/** Each game's skins, which players know as looks. A game wears its first skin until the player picks another. */
export const SKINS = {
  mines: ['meadow', 'plain', 'pirate', 'windmill', 'sunflower'],
  tetris: ['crayon', 'plain', 'jelly', 'brick', 'gem'],
  billiards: ['pond', 'ladybird', 'daisy', 'melon', 'starry'],
  maze: ['local', 'fox', 'robot', 'ghost', 'dragon'],
} as const;

export type SkinnedGame = keyof typeof SKINS;
export type SkinOf<Game extends SkinnedGame> = (typeof SKINS)[Game][number];
