import type { Host } from '../../../session/host';
import type { GameEvent } from '../rules/state';

export function playEvent({ playSound }: Host, event: GameEvent): void {
  if (event.kind === 'land') {
    const { rows, award } = event;
    if (rows.length === 0) playSound('thud');
    else playSound('chime', { pitch: 2 ** (Math.min(12, 2 * award.combo + rows.length - 1) / 12) });
  } else if (event.kind === 'shift') playSound('tick', { volume: 0.35, pitch: 0.6 });
  else if (event.kind !== 'end')
    playSound(
      ({ turn: 'tap', hold: 'unpop', level: 'win', rubble: 'knock' } as const)[event.kind],
      { volume: 0.6 },
    );
}
