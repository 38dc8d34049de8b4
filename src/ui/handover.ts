import { effect, signal, untracked } from '@preact/signals';

/** Lets one mode of a game open another with something in hand, such as a table or a maze. */
export function handovers<Parcel, Receiver extends string>(game: string) {
  const waiting = signal<{ to: Receiver; parcel: Parcel } | undefined>();
  return {
    handOver: (to: Receiver, parcel: Parcel): void => {
      // After the move, which closes dialogs and notices, so that the receiver can show its own.
      addEventListener('hashchange', () => (waiting.value = { to, parcel }), { once: true });
      location.replace(`#/${game}?mode=${to}`);
    },
    onHandover: (mode: Receiver, take: (parcel: Parcel) => void): void => {
      effect(() => {
        if (waiting.value?.to !== mode) return;
        const { parcel } = waiting.value;
        waiting.value = undefined;
        untracked(() => take(parcel));
      });
    },
  };
}
