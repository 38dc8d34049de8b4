import { say, type Phrase } from '../../core/language/phrase';
import type { Attempt, Result } from '../formats';

export function whyNoRecord({ origin: { kind }, help }: Attempt): Result['whyNoRecord'] {
  return kind === 'fresh' || kind === 'level' ? help : kind;
}

/** Whether the player had help, or could know the game beforehand. A challenge tells the friend so. */
export const hadAdvantage = ({ origin, help, isRepeat }: Attempt) =>
  help !== undefined || isRepeat === true || origin.kind === 'given' || origin.kind === 'file';

/** What to add to a result: that it is a record, or why it cannot be one. */
export function verdictOf({ isRecord, whyNoRecord: reason }: Result): Phrase[] {
  if (isRecord) return [say('common.newRecord')];
  return reason ? [say(`common.noRecord.${reason}`)] : [];
}

export const firstResultStands = (result: string) => say('calendar.firstStands', { result });
