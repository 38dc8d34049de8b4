import { numeral, say } from '../core/language/phrase';
import { clockText } from '../core/text/text';
import { t } from '../platform/language';
import type { Playback } from '../session/replay/playback';
import { Button, IconButton, PauseButton } from './buttons';

const SPEEDS = [1, 2, 4, 8, 0.25, 0.5];

export function Scrubber({ replay, onClose }: { replay: Playback<unknown>; onClose: () => void }) {
  const { speed } = replay;
  return (
    <div class="dock scrubber">
      <PauseButton paused={!replay.isMoving} onClick={() => replay.toggle()} />
      <input
        type="range"
        min={0}
        max={1000}
        value={1000 * replay.position.value}
        aria-label={t(say('common.position'))}
        aria-valuetext={clockText(replay.time)}
        onInput={(event) => replay.seek(event.currentTarget.valueAsNumber / 1000, true)}
      />
      <Button
        label={say('common.times', { factor: numeral(speed) })}
        onClick={() => (replay.speed = SPEEDS[(SPEEDS.indexOf(speed) + 1) % SPEEDS.length])}
      />
      <IconButton label={say('common.stopWatching')} icon="close" onClick={onClose} />
    </div>
  );
}
