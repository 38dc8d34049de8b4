// What the player has earned and wears.
import { say, type IdAfter } from '../../core/language/phrase';
import { EARNED_BY, idOf, missingFor, type Look, type Tally } from '../../core/looks';
import { store, stored, writes } from '../../platform/entries';
import { settings } from '../../platform/settings';
import { wornSkin } from '../../platform/skins';
import { playSound } from '../../platform/sound';
import { looksFormat } from '../../session/formats';
import { union } from '../../storage/merge';
import { TALLY_KEYS, tallyOf } from './tally';

/** The other functions here may be called once this has resolved. */
export const loadWardrobe = () =>
  Promise.all([...TALLY_KEYS, looksFormat.name].map((key) => store.load(key)));

export const presentTally = () => tallyOf(writes.watch(store).loaded);

export const toldLooks = () => stored(looksFormat, () => []);

export function noteTold(looks: Look[]): void {
  if (looks.length > 0) toldLooks().value = union(toldLooks().peek(), looks.map(idOf));
}

export const isWorn = ({ game, skin }: Look) => wornSkin(game) === skin;

export function wear({ game, skin }: Look): void {
  settings.patch({ skins: { ...settings.peek().skins, [game]: skin } });
  playSound('chime');
}

export const nameOf = (look: Look) => say(`look.name.${idOf(look) as IdAfter<'look.name.'>}`);

export const missingText = (look: Look, tally: Tally) =>
  say(`look.missing.${EARNED_BY[look.game]}`, { count: missingFor(look, tally) });
