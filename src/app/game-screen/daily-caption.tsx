import { say } from '../../core/language/phrase';
import { today } from '../../platform/calendar';
import { language, t } from '../../platform/language';
import { firstResultStands } from '../../session/records/verdicts';
import type { AnySession } from '../../session/session';
import { Icon } from '../../ui/icons';

export const dateText = (day: string, style: Intl.DateTimeFormatOptions) =>
  new Date(day).toLocaleDateString(language.value, { ...style, timeZone: 'UTC' });

/** Says that the game in play is a day's challenge, whose first result counts. */
export function DailyCaption({ session }: { session: AnySession }) {
  const { origin } = session.attempt;
  if (origin.kind !== 'daily' || session.result || session.replay.value) return null;
  const date = dateText(origin.day, { month: 'long', day: 'numeric' });
  const first = session.daily.firstResult;
  const title =
    origin.day === today.value ? say('calendar.ofToday') : say('calendar.ofDay', { date });
  return (
    <p class="caption" data-daily={origin.day}>
      <Icon name="calendar" />
      {t(first === undefined ? title : firstResultStands(first))}
    </p>
  );
}
