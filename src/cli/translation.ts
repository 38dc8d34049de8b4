import { visible } from '../core/text/invisible';
import { translationOf, type Catalogue, type Translation } from '../core/language/translation';
import type { Language } from '../locales/languages';

/** Every message passes through here, so that control characters in a quoted text never reach the terminal. */
export async function loadTranslation(language: Language): Promise<Translation> {
  const { default: catalogue } = (await import(
    /* webpackChunkName: "[request]" */ `../locales/${language}.json`
  )) as { default: Catalogue };
  const { translate } = translationOf(language, catalogue);
  return { language, translate: (text) => translate(text).split('\n').map(visible).join('\n') };
}
