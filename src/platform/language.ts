import { computed, effect, signal } from '@preact/signals';
import { say, type Text } from '../core/language/phrase';
import { translationOf, type Translation } from '../core/language/translation';
import { LANGUAGES, pickLanguage } from '../locales/languages';
import { ALL_PARTS, loadParts } from './catalogue';
import { settings } from './settings';

const wanted = computed(() => {
  const chosen = settings.value.language;
  return chosen === 'system' ? pickLanguage(navigator.languages) : chosen;
});

/** The page keeps the old language until the new one's catalogue has loaded. */
const translation = signal<Translation>({ language: LANGUAGES[0], translate: () => '' });

export const language = computed(() => translation.value.language);

/** The text in the player's language. Whatever calls this is drawn again when that changes. */
export const t = (text: Text) => translation.value.translate(text);

/** The space bar has nothing printed on it, so each language has its own name for it. */
export const keyName = (key: string) => (key === 'Space' ? t(say('common.spaceBar')) : key);

/** The parts of the catalogue that have been asked for. The list only grows. */
const neededParts = signal<string[]>([]);
let partsInUse = 0;
let arrival = Promise.resolve();

async function speak(parts: string[]): Promise<void> {
  const chosen = wanted.value;
  const catalogue = await loadParts(chosen, parts).catch(() => loadParts(chosen, parts));
  if (wanted.peek() !== chosen || parts.length < partsInUse) return;
  partsInUse = parts.length;
  translation.value = translationOf(chosen, catalogue);
}

/** Resolves once the texts of these parts have come. `catalogue.ts` lists the parts. */
export function whenTranslated(parts = ALL_PARTS): Promise<void> {
  const missing = parts.filter((part) => !neededParts.peek().includes(part));
  if (missing.length > 0) neededParts.value = [...neededParts.peek(), ...missing];
  return arrival;
}

/** Loads the player's language, and each that they choose later. Resolves once the first screen's texts have come. */
export function followLanguage(firstParts: string[], onFailure: () => void): Promise<void> {
  neededParts.value = firstParts;
  effect(() => {
    arrival = speak(neededParts.value).catch(onFailure);
  });
  return arrival;
}
