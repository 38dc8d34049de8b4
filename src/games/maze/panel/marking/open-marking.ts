import { say } from '../../../../core/language/phrase';
import { Refusal } from '../../../../core/refusal';
import { tryAsync } from '../../../../ui/notice';
import type { MarkingSource } from './marking';

/** The dialog's code is fetched only now. */
export function showMarking(source?: MarkingSource): void {
  void tryAsync(async () => {
    const code = await import(/* webpackChunkName: "maze-marking" */ './marking').catch(() => {
      throw new Refusal(say('app.loadFailed'));
    });
    code.openMarking(source);
  });
}
