import { effect } from '@preact/signals';
import { onShortcuts } from '../../../platform/keys';
import type { AnyReview } from '../modes/review';

/** For as long as a review is on show. */
export const bindReviewKeys = (review: AnyReview) =>
  effect(() => {
    if (!review.guess.value) return undefined;
    return onShortcuts(
      {
        ArrowLeft: () => review.turnTo(review.index.value - 1),
        ArrowRight: () => review.turnTo(review.index.value + 1),
        Space: () => review.walkthrough.next(),
        h: () => review.walkthrough.next(),
      },
      document,
    );
  });
