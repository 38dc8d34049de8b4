import type { Unbind } from './unbind';

/** Passes events on to whoever listens, for the layers that cannot import Phaser's emitter. */
export class Emitter<Event> {
  private readonly listeners = new Set<(event: Event) => void>();

  listen(listener: (event: Event) => void): Unbind {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  emit(event: Event): void {
    for (const listener of this.listeners) listener(event);
  }
}
