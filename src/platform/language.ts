import { computed, effect, signal } from '@preact/signals';
import { say, type Text } from '../core/phrase';
import { loadTranslation, type Translation } from '../core/translation';
import { LANGUAGES, pickLanguage } from '../locales/languages';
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

/** Loads the player's language, and each that they choose later. Resolves once the first has come. */
export function followLanguage(onFailure: () => void): Promise<void> {
  return new Promise((resolve) => {
    effect(() => {
      const chosen = wanted.value;
      const load = () => loadTranslation(chosen);
      load()
        .catch(load)
        .then((loaded) => {
          if (wanted.peek() === chosen) translation.value = loaded;
          resolve();
        }, onFailure);
    });
  });
}
