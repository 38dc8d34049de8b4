import type { Host } from '../../../session/host';
import { Playback } from '../../../session/replay/playback';
import { playbackFormat } from '../rules/formats';

/** A search or a making, played back. Its place outlasts a reload. */
export class MazeAnimation extends Playback {
  constructor(
    private readonly host: Host,
    modeId: string,
    duration: () => number,
  ) {
    const first = () => ({ position: 0, speed: 1, paused: false });
    super(undefined, duration, host.stored(playbackFormat, first, `maze-playback:${modeId}`));
  }

  /** With reduced motion, what starts by itself is shown finished. */
  start(): void {
    this.seek(this.host.reducedMotion.value ? 1 : 0, false);
  }
}
