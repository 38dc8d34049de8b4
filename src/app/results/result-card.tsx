import { signal } from '@preact/signals';
import type { Sticker } from '../../core/stickers';
import { listOf, numeral, say, sentences, type Phrase } from '../../core/language/phrase';
import { clockText } from '../../core/text/text';
import { together } from '../../core/unbind';
import { today } from '../../platform/calendar';
import { t } from '../../platform/language';
import { playSound } from '../../platform/sound';
import { leadOf } from '../../session/challenges/contest';
import type { Result } from '../../session/formats';
import type { NoticeAction } from '../../session/host';
import { firstResultStands, verdictOf } from '../../session/records/verdicts';
import type { AnySession } from '../../session/session';
import { Button, IconButton } from '../../ui/buttons';
import { amountOf, gapOf } from '../../ui/figures';
import { Stat } from '../../ui/layout';
import { tell } from '../../ui/notice';
import type { ResultDetails } from '../../ui/panel';
import { Stars } from '../../ui/stars';
import { showCalendar, showStickers } from '../dialogs';
import { StickerPicture } from '../drawings';
import { recessText } from '../menu/daily-progress';
import './result.css';
import { DuelTable, verdictOfDuel } from './rival';
import { challenge } from '../sharing/sharing';

const closedResult = signal<Result | undefined>();

/** Whether the result card is on show. It is hidden during a replay. */
export function showsResult(session: AnySession | undefined): boolean {
  const result = session?.result;
  return result !== undefined && result !== closedResult.value && !session?.replay.value;
}

export const closeResult = ({ result }: AnySession) => void (closedResult.value = result);
export const reopenResult = () => void (closedResult.value = undefined);

function figureOf({ challenges }: AnySession): ResultDetails['figure'] {
  if (!challenges) return undefined;
  const { measure } = challenges.contest;
  const { outcome, figure, progress } = challenges.standing;
  if (outcome !== 'won' && measure !== 'score')
    return {
      value: say('common.percent', { value: Math.floor(100 * progress) }),
      unit: say('result.ofTheWay'),
    };
  if (measure === 'time') return { value: clockText(figure, 2) };
  return { value: numeral(figure), unit: say(`result.unit.${measure}`, { count: figure }) };
}

/** Where the game stands against the player's best, or why it cannot set a record. */
function recordLines(session: AnySession, result: Result): Phrase[] {
  const { challenges, attempt } = session;
  const { origin } = attempt;
  if (origin.kind === 'daily') {
    if (result.firstResult !== undefined) return [firstResultStands(result.firstResult)];
    if (origin.isLate) return [say('result.pastDay')];
    return [say(origin.day === today.value ? 'result.today' : 'result.afterMidnight')];
  }
  if (!challenges?.applies || attempt.rival) return [];
  const { measure } = challenges.contest;
  const { figure } = challenges.standing;
  const { isWon } = result;
  const verdict = verdictOf(result);
  const isComparable = isWon || measure === 'score';
  if (result.best === undefined && isComparable && verdict.length === 0)
    return [say('result.firstBest')];
  if (result.best === undefined || (result.whyNoRecord && isWon)) return verdict;
  const best = amountOf(measure, result.best);
  const lead = leadOf(measure, figure, result.best);
  const gap = gapOf(measure, figure, result.best);
  if (result.isRecord) return [say('result.recordBy', { gap })];

  return [
    isComparable && lead < 0 ? say('result.offBest', { best, gap }) : say('result.best', { best }),
    ...verdict,
  ];
}

const soundStar = (star: number) => playSound('star', { pitch: 1 + star / 4 });

function NewStickers({ ids }: { ids: Sticker[] }) {
  const names = ids.map((id) => say(`sticker.name.${id}`));
  return (
    <button type="button" class="new-stickers" onClick={showStickers}>
      {ids.slice(0, 3).map((id) => (
        <StickerPicture key={id} name={id} />
      ))}
      <span>{t(say('sticker.new', { count: ids.length, names: listOf(names) }))}</span>
    </button>
  );
}

function Steps({
  session,
  next,
  details: { otherStep: other, review },
}: {
  session: AnySession;
  next?: NoticeAction;
  details: ResultDetails;
}) {
  const { challenges, game, attempt } = session;
  const duel = challenges?.duel;
  const canWatch = session.canWatch(game);
  const isAnswer = duel !== undefined && !attempt.rival?.isAnswer;
  return (
    <div class="steps">
      {next && !duel && <Button label={next.label} primary onClick={next.run} />}
      {next && duel && (
        <Button
          label={say('challenge.rematch')}
          primary={!isAnswer}
          onClick={together(next.run, () => tell(say('challenge.rematchTip')))}
        />
      )}
      {other && !duel && <Button label={other.label} onClick={other.run} />}
      {review && <Button label={review.label} icon="hint" onClick={review.run} />}
      {attempt.origin.kind === 'daily' && (
        <Button label={recessText()} icon="calendar" onClick={showCalendar} />
      )}
      {canWatch && !duel && (
        <Button label={say('common.watch')} icon="play" onClick={() => session.watchGame(game)} />
      )}
      {challenges?.applies && canWatch && (duel ?? !attempt.rival) && (
        <Button
          label={say(isAnswer ? 'challenge.answer' : 'challenge.send')}
          icon="send"
          primary={isAnswer}
          onClick={() => challenge(challenges, isAnswer)}
        />
      )}
    </div>
  );
}

/** The card that shows the result of any game. The status line announces the same result to a screen reader. */
export function ResultCard({
  session,
  details,
  next,
}: {
  session: AnySession;
  details: ResultDetails;
  next?: NoticeAction;
}) {
  const { result, attempt } = session;
  if (!result) return null;
  const {
    title,
    stars,
    signature,
    remarks = [],
    figures = [],
    figure = figureOf(session),
  } = details;
  const duel = session.challenges?.duel;
  const stickers = (result.stickers ?? []) as Sticker[];
  return (
    <section
      class="result"
      data-result={result.isWon ? 'won' : 'lost'}
      aria-labelledby="result-title"
    >
      <h2 id="result-title">{t(duel ? verdictOfDuel(duel, attempt) : title)}</h2>
      <IconButton label={say('result.putAway')} icon="close" onClick={() => closeResult(session)} />
      {/* Taps that were meant for the game may still be coming. */}
      <fieldset disabled={session.isSettling.value}>
        {duel ? (
          <DuelTable session={session} duel={duel} />
        ) : (
          <div class={result.isRecord ? 'figure record' : 'figure'}>
            {stars !== undefined && <Stars stars={stars} onLand={soundStar} />}
            {figure && (
              <p>
                <b data-stat="result">{t(figure.value)}</b> {t(figure.unit ?? '')}
              </p>
            )}
          </div>
        )}
        {signature && duel?.verdict !== 'won' && (
          <p class="signature">
            <b>{t(signature.text)}</b> {t(signature.meaning)}
          </p>
        )}
        <p class="remarks">
          {t(
            sentences(
              ...remarks,
              ...(stars === undefined || attempt.origin.kind === 'daily'
                ? recordLines(session, result)
                : []),
            ),
          )}
        </p>
        {stickers.length > 0 && <NewStickers ids={stickers} />}
        <Steps session={session} next={next} details={details} />
      </fieldset>
      {figures.length > 0 && (
        <details>
          <summary>{t(say('result.figures'))}</summary>
          {figures.map(([name, label, value]) => (
            <Stat key={name} name={name} label={label} value={t(value)} />
          ))}
        </details>
      )}
    </section>
  );
}
