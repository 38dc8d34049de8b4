import { loadTranslation } from '../cli/translation';
import { LANGUAGES } from '../locales/languages';

const translations = await Promise.all(LANGUAGES.map(loadTranslation));

export const inLanguage = (phrase, language = 'en') =>
  phrase && translations[LANGUAGES.indexOf(language)].translate(phrase);
