import { effect, signal, untracked } from '@preact/signals';
import type { Layout } from '../rules/layout';

type Receiver = 'editor' | 'classic' | 'free';

const parcel = signal<{ to: Receiver; layout: Layout } | undefined>();

/** Opens another mode with this table. */
export function handOver(to: Receiver, layout: Layout): void {
  parcel.value = { to, layout };
  location.replace(`#/billiards?mode=${to}`);
}

export function onHandover(mode: Receiver, take: (layout: Layout) => void): void {
  effect(() => {
    if (parcel.value?.to !== mode) return;
    const { layout } = parcel.value;
    parcel.value = undefined;
    untracked(() => take(layout));
  });
}
