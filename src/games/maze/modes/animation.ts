import type { Host } from '../../../session/host';
import { Playback } from '../../../session/replay/playback';
import { playbackFormat } from '../rules/formats';

/** The playback of a search or of a generator. Its position is stored, so it outlasts a reload. */
export class MazeAnimation extends Playback {
  constructor(
    private readonly host: Host,
    modeId: string,
    duration: () => number,
  ) {
    const first = () => ({ position: 0, speed: 1, paused: false });
    super(undefined, duration, host.stored(playbackFormat, first, `maze-playback:${modeId}`));
  }

  /** Starts from the beginning. With reduced motion it shows the finished picture instead. */
  start(): void {
    this.seek(this.host.reducedMotion.value ? 1 : 0, false);
  }
}
