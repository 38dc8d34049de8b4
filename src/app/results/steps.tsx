import { useLayoutEffect } from 'preact/hooks';
import { say } from '../../core/language/phrase';
import { together } from '../../core/unbind';
import { isEmbedded } from '../../platform/embed';
import { onShortcuts } from '../../platform/keys';
import type { NoticeAction } from '../../session/host';
import type { AnySession } from '../../session/session';
import { Button } from '../../ui/buttons';
import type { IconName } from '../../ui/icons';
import { tell } from '../../ui/notice';
import type { ResultDetails } from '../../ui/panel';
import { showCalendar } from '../dialogs';
import { linkToDaily, recessText } from '../menu/daily-progress';
import { shareDay, shareResult } from '../pictures/share-picture';
import { openChallenge } from '../sharing/sending';
import type { DailyRound } from './day-card';

interface Step extends NoticeAction {
  icon?: IconName;
}

interface Props {
  session: AnySession;
  next?: NoticeAction;
  details: ResultDetails;
  round?: DailyRound;
}

/** After a daily comes the next one that is not done, and after the last the day's card. */
function dailyStep({ day, next }: DailyRound): Step {
  if (!next) return { label: say('calendar.shareDay'), icon: 'picture', run: () => shareDay(day) };
  return {
    label: say('calendar.next', { game: next.tag }),
    icon: next.icon,
    run: () => (location.hash = linkToDaily(next, day)),
  };
}

const present = (...steps: (Step | false | undefined)[]) => steps.filter((step) => !!step);

const buttonOf = ({ label, icon, run }: Step, primary = false) => (
  <Button label={label} icon={icon} primary={primary} onClick={run} />
);

/** The card's buttons: the one next step, the other ways to go on, and small ones for watching and sharing. */
export function Steps({ session, next, details, round }: Props) {
  const { challenges, game, attempt } = session;
  const { otherStep, review } = details;
  const duel = challenges?.duel;
  const canWatch = session.canWatch(game);
  const isAnswer = duel !== undefined && !attempt.rival?.isAnswer;
  const send: Step | undefined =
    challenges?.applies && canWatch && (duel ?? !attempt.rival)
      ? {
          label: say(isAnswer ? 'challenge.answer' : 'challenge.send'),
          icon: 'send',
          run: () => openChallenge(challenges, isAnswer),
        }
      : undefined;
  const rematch = next && {
    label: say('challenge.rematch'),
    run: together(next.run, () => tell(say('challenge.rematchTip'))),
  };
  const daily = round && dailyStep(round);
  const hasDayCard = round !== undefined && !round.next;
  const steps = present(
    isAnswer && send,
    daily,
    duel ? rematch : next,
    !duel && otherStep,
    review && { ...review, icon: 'hint' },
  );
  const extras = present(
    attempt.origin.kind === 'daily' &&
      !isEmbedded &&
      !hasDayCard && { label: recessText(), icon: 'calendar', run: showCalendar },
    canWatch &&
      !duel && { label: say('common.watch'), icon: 'play', run: () => session.watchGame(game) },
    !isAnswer && send,
    { label: say('share.picture'), icon: 'picture', run: () => shareResult(session, details) },
  );
  // Enter takes the step that leads. The game binds it to its own next step, so this listens further in and comes first.
  const byEnter = duel ? undefined : daily;
  useLayoutEffect(
    () =>
      byEnter &&
      onShortcuts({ Enter: () => session.isSettling.value || byEnter.run() }, document.body),
  );
  return (
    <>
      <div class="steps">{steps.map((step, index) => buttonOf(step, index === 0))}</div>
      <div class="extras">{extras.map((step) => buttonOf(step))}</div>
    </>
  );
}
