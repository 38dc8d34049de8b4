import { say } from '../../../../core/language/phrase';
import { Refusal } from '../../../../core/refusal';
import { whenTranslated } from '../../../../platform/language';
import { tryAsync } from '../../../../ui/notice';
import type { MarkingSource } from './marking';

/** The dialog's code and its texts are fetched only now. */
export function showMarking(source?: MarkingSource): void {
  void tryAsync(async () => {
    const code = import(/* webpackChunkName: "maze-marking" */ './marking');
    const [{ openMarking }] = await Promise.all([code, whenTranslated(['maze', 'marking'])]).catch(
      () => {
        throw new Refusal(say('app.loadFailed'));
      },
    );
    openMarking(source);
  });
}
