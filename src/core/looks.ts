// Which looks the player's stars and stickers have earned.
import { SKINS, type SkinnedGame, type SkinOf } from './skins';

/** A skin together with its game. */
export type Look = { [Game in SkinnedGame]: { game: Game; skin: SkinOf<Game> } }[SkinnedGame];

/** All the stars and stickers that the player has, from every game. Nothing ever spends them. */
export type Tally = Record<'stars' | 'stickers', number>;

/** Minesweeper and Tetris have few levels with stars, so stickers earn their looks. */
export const EARNED_BY: Record<SkinnedGame, keyof Tally> = {
  mines: 'stickers',
  tetris: 'stickers',
  billiards: 'stars',
  maze: 'stars',
};

/** How many stars or stickers each skin takes. A goal may be lowered but never raised, or a player would lose a look. */
const GOALS: { [Game in SkinnedGame]: Record<SkinOf<Game>, number> } = {
  mines: { meadow: 0, plain: 0, pirate: 1, windmill: 5, sunflower: 14 },
  tetris: { crayon: 0, plain: 0, jelly: 2, brick: 8, gem: 24 },
  billiards: { pond: 0, ladybird: 3, daisy: 15, melon: 55, starry: 150 },
  maze: { local: 0, fox: 6, robot: 30, ghost: 90, dragon: 240 },
};

export const LOOKS = Object.entries(SKINS).flatMap(([game, skins]) =>
  skins.map((skin) => ({ game, skin }) as Look),
);

export const idOf = ({ game, skin }: Look) => `${game}-${skin}`;

export const goalOf = ({ game, skin }: Look) => (GOALS[game] as Record<string, number>)[skin];

/** How many more stars or stickers a look takes. It is 0 once the look is earned. */
export const missingFor = (look: Look, tally: Tally) =>
  Math.max(0, goalOf(look) - tally[EARNED_BY[look.game]]);

/** A sticker takes about as long to earn as this many stars. */
const STARS_A_STICKER = 4;

/** The nearest look that is not yet earned. If `kind` is given, a look that it earns comes first. */
export function nextLook(tally: Tally, kind?: keyof Tally): Look | undefined {
  const distanceTo = (look: Look) =>
    missingFor(look, tally) * (EARNED_BY[look.game] === 'stickers' ? STARS_A_STICKER : 1);
  const ahead = LOOKS.filter((look) => missingFor(look, tally) > 0).sort(
    (a, b) => distanceTo(a) - distanceTo(b),
  );
  return ahead.find(({ game }) => EARNED_BY[game] === kind) ?? ahead.at(0);
}

/** The earned looks that the player has not been told of, the hardest first. */
export const newLooks = (tally: Tally, told: readonly string[]) =>
  LOOKS.filter(
    (look) => goalOf(look) > 0 && missingFor(look, tally) === 0 && !told.includes(idOf(look)),
  ).sort((a, b) => goalOf(b) - goalOf(a));
