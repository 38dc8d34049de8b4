import { say } from '../../../core/language/phrase';
import { t } from '../../../platform/language';
import { Button, IconButton, OtherModeButton } from '../../../ui/buttons';
import type { AnyReview } from '../modes/review';
import './mines.css';

export const reviewStep = (review: AnyReview) =>
  review.canOpen ? { label: say('mines.review.open'), run: () => void review.open() } : undefined;

export function ReviewDock({ review }: { review: AnyReview }) {
  const index = review.index.value;
  const all = review.guesses.value.length;
  const guess = review.guess.value;
  if (!guess) return null;
  return (
    <div class="dock review">
      <IconButton
        label={say('mines.review.previous')}
        icon="left"
        disabled={index === 0}
        onClick={() => review.turnTo(index - 1)}
      />
      <span class="stat">
        <span>{t(say('mines.review.counter'))}</span>
        <b data-stat="guess">{`${index + 1}/${all}`}</b>
      </span>
      <IconButton
        label={say('mines.review.next')}
        icon="right"
        disabled={index + 1 === all}
        onClick={() => review.turnTo(index + 1)}
      />
      <OtherModeButton
        label={say('mines.review.lesson', { lesson: say(`mines.lesson.${guess.lesson}`) })}
        onClick={() => review.takeLesson()}
      />
      <IconButton label={say('mines.review.close')} icon="close" onClick={() => review.close()} />
    </div>
  );
}

export function StudyButtons({ review }: { review: AnyReview }) {
  return (
    <>
      <OtherModeButton
        label={say('mines.analyse.this')}
        icon="percent"
        onClick={() => review.analyse()}
      />
      {review.canOpen && (
        <Button label={say('mines.review.open')} icon="hint" onClick={() => void review.open()} />
      )}
    </>
  );
}
