import { Refusal } from '../../../core/refusal';
import type { Host } from '../../../session/host';
import { tryDecode } from '../../../storage/format';
import type { ModeConfig } from '../rules/config';
import { recordingFormat, replaysFormat } from '../rules/solo/formats';
import { recordKey, type ModeId } from '../rules/solo/modes';
import type { Recording, SoloGame } from '../rules/solo/rules';

/** Returns undefined if there is no text, or if it is damaged. */
export function recordingIn(text = ''): Recording | undefined {
  const recording = tryDecode(recordingFormat, text);
  return recording instanceof Refusal ? undefined : recording;
}

/** A mode's last game, its best game, and the ghost that it races. A dig has these for each depth, and a marathon for each starting level. */
export class StoredReplays {
  constructor(
    private readonly host: Host,
    private readonly id: ModeId,
  ) {}

  of(config: ModeConfig) {
    const key = `${replaysFormat.name}:${recordKey(this.id, config)}`;
    return this.host.stored(replaysFormat, () => ({}), key);
  }

  ghostFor(config: ModeConfig): Recording | undefined {
    return recordingIn(this.of(config).value.rival);
  }

  keep(kind: 'last' | 'best', game: SoloGame): void {
    this.of(game.setup.config).patch({ [kind]: recordingFormat.encode(game) });
  }
}
