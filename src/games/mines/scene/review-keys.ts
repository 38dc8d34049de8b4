import { effect } from '@preact/signals';
import { onShortcuts } from '../../../platform/keys';
import type { AnyReview } from '../modes/review';

/** Binds the review's keys whenever a review is on the screen. */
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
