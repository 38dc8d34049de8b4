import type { Sticker } from '../../core/stickers';
import { listOf, say, sentences } from '../../core/language/phrase';
import { isEmbedded } from '../../platform/embed';
import { t } from '../../platform/language';
import { playSound } from '../../platform/sound';
import type { NoticeAction } from '../../session/host';
import type { AnySession } from '../../session/session';
import { IconButton } from '../../ui/buttons';
import { Stat } from '../../ui/layout';
import type { ResultDetails } from '../../ui/panel';
import { Stars } from '../../ui/stars';
import { showStickers } from '../dialogs';
import { StickerPicture } from '../drawings';
import { NewLook, NextLook } from '../looks/next-look';
import { isInSchoolExercise, route } from '../route';
import { DayCard, dailyRound } from './day-card';
import { Duel, titleOfDuel } from './duel';
import { figureOf, recordLines } from './result-texts';
import './result.css';
import { Steps } from './steps';

export { loadWardrobe } from '../looks/wardrobe';

export interface CardProps {
  session: AnySession;
  details: ResultDetails;
  next?: NoticeAction;
  onClose: () => void;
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

/** The card that shows the result of any game. The status line announces the same result to a screen reader. */
export function Card({ session, details, next, onClose }: CardProps) {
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
  // An embedded page keeps nothing, so it promises no stickers and no looks.
  const stickers = isEmbedded ? [] : ((result.stickers ?? []) as Sticker[]);
  const round = dailyRound(session);
  const game = route.value.place?.game.id;
  const showsLooks = !isInSchoolExercise() && !isEmbedded;
  return (
    <section
      class="result"
      data-result={result.isWon ? 'won' : 'lost'}
      aria-labelledby="result-title"
    >
      <h2 id="result-title">{t(duel ? titleOfDuel(session, duel) : title)}</h2>
      <IconButton label={say('result.putAway')} icon="close" onClick={onClose} />
      {/* Taps that were meant for the game may still be coming. */}
      <fieldset disabled={session.isSettling.value}>
        {duel ? (
          <Duel session={session} duel={duel} />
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
        {round && !round.next && <DayCard day={round.day} />}
        <Steps session={session} next={next} details={{ ...details, figure }} round={round} />
        {stickers.length > 0 && <NewStickers ids={stickers} />}
        {showsLooks && <NewLook game={game} />}
        {showsLooks && <NextLook game={game} />}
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
