import type { Emitter } from '../../../core/emitter';
import type { StageScene } from '../../../stage/scene';

/**
 * Keeps events until the next frame, where the view has the playfield that they belong to. A fast replay can bring
 * thousands in one frame, so only the latest of each kind is kept for each side.
 */
export class FrameEvents<Event extends { kind: string; side?: number }> {
  private readonly latest = new Map<string, Event>();

  constructor(scene: StageScene, ...sources: Emitter<Event>[]) {
    const keep = (event: Event) => this.latest.set(`${event.kind} ${event.side ?? 0}`, event);
    scene.own(...sources.map((source) => source.listen(keep)));
  }

  /** Returns none for a paused replay, because dragging through one should start no effects. */
  take(replay?: { isMoving: boolean }): Event[] {
    const events = replay?.isMoving === false ? [] : [...this.latest.values()];
    this.latest.clear();
    return events;
  }
}
