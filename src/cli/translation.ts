import { translationOf, type Catalogue, type Translation } from '../core/translation';
import type { Language } from '../locales/languages';

export async function loadTranslation(language: Language): Promise<Translation> {
  const { default: catalogue } = (await import(
    /* webpackChunkName: "[request]" */ `../locales/${language}.json`
  )) as { default: Catalogue };
  return translationOf(language, catalogue);
}
