import { say } from '../core/language/phrase';
import { today } from '../platform/calendar';
import { t } from '../platform/language';
import type { Attempt } from '../session/formats';

/** Returns the text that replaces the level's number in a game that is not a level. */
export const dailyLabel = ({ origin }: Attempt) =>
  origin.kind === 'daily' && origin.day === today.value ? t(say('common.today')) : '–';
