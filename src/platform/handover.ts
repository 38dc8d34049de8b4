import { signal } from '@preact/signals';

/** Something that one mode of a game has sent to another, such as a table or a maze. */
export const handedOver = signal<{ to: string; parcel: unknown } | undefined>();

/** Replaces the history entry, so that Back still leaves the game. */
export const switchMode = (game: string, mode: string) =>
  location.replace(`#/${game}?mode=${mode}`);

/** Opens another mode of the game, whose `receive` gets the parcel. */
export function handOver(game: string, to: string, parcel: unknown): void {
  // The parcel arrives after the navigation, which closes dialogs and notices, so that the receiver can show its own.
  addEventListener('hashchange', () => (handedOver.value = { to, parcel }), { once: true });
  switchMode(game, to);
}
