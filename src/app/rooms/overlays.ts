// The screens that can lie over a room or its door. The room goes on beneath them.
import { signal } from '@preact/signals';
import type { StoredResults } from '../../rooms/client/formats';
import type { Player } from '../../rooms/protocol/series';
import type { Recording } from '../../rooms/protocol/server-messages';

export const pastResults = signal<StoredResults | undefined>();
export const shownReplay = signal<{ recording: Recording; players: Player[] } | undefined>();

export function closeOverlays(): void {
  pastResults.value = shownReplay.value = undefined;
}
