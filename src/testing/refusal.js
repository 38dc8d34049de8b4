import { Refusal } from '../core/refusal';
import { inLanguage } from './texts';

/** The message with which `action` is refused. Anything else, success included, fails the test. */
export function refusalOf(action, language = 'en') {
  try {
    action();
  } catch (error) {
    if (error instanceof Refusal) return inLanguage(error.phrase, language);
    throw error;
  }
  throw new Error('It was not refused.');
}
