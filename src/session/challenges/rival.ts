import { computed, signal } from '@preact/signals';
import { say, type Text } from '../../core/language/phrase';
import { Refusal } from '../../core/refusal';
import { together, type Unbind } from '../../core/unbind';
import type { CheckedLog } from '../../engine/check-log';
import { movesOnly, type MoveLog } from '../../engine/move-log';
import { tryDecode } from '../../storage/format';
import type { CheckingJobs, GameType } from '../../storage/game-type';
import { follow } from '../follow';
import type { Attempt } from '../formats';
import type { Host } from '../host';
import { Replay } from '../replay/replay';

export const rivalName = ({ rival }: { rival?: { name: string } }): Text =>
  rival?.name.trim() ? rival.name : say('challenge.friend');

/** The friend's game that the one in play is held against. Its result comes from its moves, played in a worker. */
export class Rival<Setup, State, Move> {
  private readonly text = computed(() => this.attempt().rival?.run);
  /** By the game's text. A game that did not pass has no result. */
  private readonly checks = signal(new Map<string | undefined, CheckedLog | undefined>());
  private readonly decoded = computed(() => {
    const text = this.text.value;
    if (text === undefined) return undefined;
    const game =
      text === this.lastOpened?.text ? this.lastOpened.log : tryDecode(this.type.format, text);
    return game instanceof Refusal ? undefined : movesOnly(game);
  });
  private readonly replay = computed(
    () => this.decoded.value && new Replay(this.host, this.type.rules, this.decoded.value),
  );
  private lastOpened?: { text: string; log: MoveLog<Setup, Move> };
  private readonly worker = this.host.newWork<CheckingJobs>();

  constructor(
    private readonly host: Host,
    private readonly type: GameType<Setup, State, Move>,
    private readonly attempt: () => Attempt,
  ) {}

  get log(): MoveLog<Setup, Move> | undefined {
    return this.decoded.value;
  }

  /** For showing the friend's moves beside the player's. */
  get ghost(): Replay<Setup, State, Move> | undefined {
    return this.replay.value;
  }

  /** It is undefined without a rival, and after a reload until the rival's game has been checked again. */
  get result(): CheckedLog | undefined {
    return this.checks.value.get(this.text.value);
  }

  get isChecking(): boolean {
    return this.text.value !== undefined && !this.checks.value.has(this.text.value);
  }

  /** Checks each rival's game that comes with a stored attempt. */
  open(): Unbind {
    return together(
      follow(
        () => (this.isChecking ? this.text.value : undefined),
        (text) => text !== undefined && this.check(text),
      ),
      () => this.worker.cancel(),
    );
  }

  /** Takes a game that has just been opened, so that it is neither decoded nor checked a second time. */
  know(text: string, result: CheckedLog, log: MoveLog<Setup, Move>): void {
    this.lastOpened = { text, log };
    this.keep(text, result);
  }

  private keep(text: string, result: CheckedLog | undefined): void {
    this.checks.value = new Map(this.checks.peek()).set(text, result);
  }

  private async check(text: string): Promise<void> {
    const hasRun = await this.host.tryAsync(async () => {
      const result = await this.worker.run('checkGame', text);
      if (result) this.keep(text, result === 'illegal' ? undefined : result);
    });
    // The player's own result must not wait for a check that has failed.
    if (!hasRun) this.keep(text, undefined);
  }
}
