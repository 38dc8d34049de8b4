import { signal } from '@preact/signals';
import type { Host } from '../../../session/host';
import { lessonsFormat, schoolOfferedFormat } from '../rules/formats';

/** A newcomer is offered the first lesson on the first empty board, and never again. */
export function schoolOfferOn(host: Host, hasPlayedBefore: boolean) {
  const wasMade = host.stored(schoolOfferedFormat, () => false);
  const lessons = host.stored(lessonsFormat, () => ({}));
  const isUp = signal(false);
  return {
    isUp,
    make(): void {
      isUp.value = !wasMade.value && !hasPlayedBefore && Object.keys(lessons.value).length === 0;
      if (isUp.value) wasMade.value = true;
    },
    take: () => host.handOver('school', 'first'),
  };
}
