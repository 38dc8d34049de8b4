import { numeral, say } from '../../../core/language/phrase';
import { t } from '../../../platform/language';
import type { Playback } from '../../../session/replay/playback';
import { IconButton, PauseButton } from '../../../ui/buttons';
import { StepSlider } from '../../../ui/fields';

const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4, 8, 16];

interface DockProps {
  playback: Playback;
  /** The share of the whole animation that one step takes. */
  step: number;
  onToggle: () => void;
  disabled?: boolean;
}

export function PlaybackDock({ playback, step, onToggle, disabled }: DockProps) {
  return (
    <div class="dock">
      <PauseButton paused={!playback.isMoving} onClick={onToggle} />
      <IconButton
        label={say('maze.stepBack')}
        icon="left"
        disabled={disabled}
        onClick={() => playback.stepBy(-step)}
      />
      <input
        type="range"
        min={0}
        max={1}
        step={0.001}
        value={playback.position.value}
        disabled={disabled}
        aria-label={t(say('common.position'))}
        onInput={(event) => playback.seek(event.currentTarget.valueAsNumber, true)}
      />
      <IconButton
        label={say('maze.oneStep')}
        icon="right"
        disabled={disabled}
        onClick={() => playback.stepBy(step)}
      />
    </div>
  );
}

export function SpeedSlider({ playback }: { playback: Playback }) {
  const { speed } = playback;
  return (
    <StepSlider
      label={say('common.speed')}
      steps={SPEEDS}
      value={speed}
      shown={say('common.times', { factor: numeral(speed) })}
      onChange={(chosen) => (playback.speed = chosen)}
    />
  );
}
