import { SKINS, type SkinnedGame, type SkinOf } from '../core/skins';
import type { Brush } from './brush';
import { settings } from './settings';
import type { Palette } from './theme';

/** The skin that the player has picked for a game. A view that reads it is drawn again when it changes. */
export function wornSkin<Game extends SkinnedGame>(game: Game): SkinOf<Game> {
  const skins: readonly SkinOf<Game>[] = SKINS[game];
  return skins.find((skin) => skin === settings.value.skins[game]) ?? skins[0];
}

/** Paints a sample of a skin for the list of looks, in a square of `SHEET_UNITS`. */
export type SkinPainter<Game extends SkinnedGame> = (
  brush: Brush,
  skin: SkinOf<Game>,
  palette: Palette,
) => void | Promise<void>;
