import type { Host } from './host';

/**
 * Gives a game its typed way to open another of its modes with a parcel, such as a maze to solve. `Parcels` says
 * what each mode takes, by the mode's id. The game's list of screens checks each mode's `receive` against it.
 */
export function defineHandover<Parcels>() {
  return <To extends keyof Parcels & string>(host: Host, to: To, parcel: Parcels[To]): void =>
    host.deliver(to, parcel);
}
