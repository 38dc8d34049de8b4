import { computed, effect, signal } from '@preact/signals';
import { say, type Text } from '../core/phrase';
import {
  loadTranslation,
  translationOf,
  type Catalogue,
  type Translation,
} from '../core/translation';
import { LANGUAGES, pickLanguage, type Language } from '../locales/languages';
import { settings } from './settings';

const wanted = computed(() => {
  const chosen = settings.value.language;
  return chosen === 'system' ? pickLanguage(navigator.languages) : chosen;
});

/** The page speaks the old language until the new one's catalogue has come. */
const translation = signal<Translation>({ language: LANGUAGES[0], translate: () => '' });

export const language = computed(() => translation.value.language);

/** The text in the player's language. Whatever calls this is drawn again when that changes. */
export const t = (text: Text) => translation.value.translate(text);

/** The space bar has nothing printed on it, so each language has its own name for it. */
export const keyName = (key: string) => (key === 'Space' ? t(say('common.spaceBar')) : key);

async function loadMenuTexts(chosen: Language): Promise<Translation> {
  const { default: catalogue } = (await import(
    /* webpackChunkName: "menu-[request]" */ `../locales/${chosen}.json?menu`
  )) as { default: Catalogue };
  return translationOf(chosen, catalogue);
}

async function speak(chosen: Language, load: typeof loadTranslation): Promise<void> {
  const loaded = await load(chosen).catch(() => load(chosen));
  if (wanted.peek() === chosen) translation.value = loaded;
}

let wholeCatalogue = Promise.resolve();

/** Resolves once every text has come, and not only the menu's. */
export const whenTranslated = () => wholeCatalogue;

/**
 * Loads the player's language, and each that they choose later. Resolves once there is enough to show: on the
 * menu that is its own texts, which are a fifth of all.
 */
export async function followLanguage(isOnMenu: boolean, onFailure: () => void): Promise<void> {
  const hasMenuTexts =
    isOnMenu &&
    (await speak(wanted.peek(), loadMenuTexts).then(
      () => true,
      () => false,
    ));
  effect(() => {
    wholeCatalogue = speak(wanted.value, loadTranslation).catch(onFailure);
  });
  if (!hasMenuTexts) await wholeCatalogue;
}
