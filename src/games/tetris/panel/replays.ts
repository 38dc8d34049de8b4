import { computed, signal } from '@preact/signals';
import { Refusal } from '../../../core/refusal';
import { StoredSignal } from '../../../platform/storage';
import { closeDialog } from '../../../ui/dialog';
import { focusField } from '../../../ui/focus';
import { clearNotice } from '../../../ui/notice';
import { Replay } from '../../../ui/replay';
import type { Deal } from '../rules/deal';
import { recordingFormat, replaysFormat } from '../rules/formats';
import type { Rules } from '../rules/modes';
import { isSprint } from '../rules/records';
import { seek, type Recording } from '../rules/replay';
import type { Game } from '../rules/state';

/** A mode's last and best games, the one being watched, and the ghost being raced. */
export class Replays {
  readonly kept;
  readonly watching = signal<Replay<Recording> | undefined>();
  readonly rival = computed(() => {
    const { rival } = this.kept.value;
    try {
      return rival === undefined ? undefined : recordingFormat.decode(rival);
    } catch (error) {
      if (error instanceof Refusal) return undefined;
      throw error;
    }
  });

  private shown?: { replay: Replay<Recording>; game: Game };

  constructor(
    id: string,
    private readonly rules: Rules,
  ) {
    this.kept = new StoredSignal(replaysFormat, () => ({}), `tetris-replays:${id}`);
  }

  keep(game: Game, isBest: boolean): void {
    const text = recordingFormat.encode(game);
    this.kept.patch(isBest ? { last: text, best: text } : { last: text });
  }

  watch(text: string): void {
    const recording = recordingFormat.decode(text);
    closeDialog();
    clearNotice();
    this.watching.value = new Replay(recording, recording.time);
    focusField();
  }

  /** The watched game at the replay's present moment. */
  watched(): Game | undefined {
    const replay = this.watching.value;
    this.shown = replay && {
      replay,
      game: seek(
        replay.subject,
        replay.time.value,
        this.shown?.replay === replay ? this.shown.game : undefined,
      ),
    };
    return this.shown?.game;
  }

  canRace(recording: Recording): boolean {
    const { pieces, width, height } = recording.rules;
    return (
      isSprint(recording) &&
      isSprint({ rules: this.rules }) &&
      pieces === this.rules.pieces &&
      width === this.rules.width &&
      height === this.rules.height
    );
  }

  /** A race is run on the ghost's own pieces. */
  rivalDeal(): Deal | undefined {
    const rival = this.rival.value;
    return rival && recordingFormat.decode(recordingFormat.encode(rival)).deal;
  }
}
