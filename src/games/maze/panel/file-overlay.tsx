import type { Signal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import { Busy } from '../../../ui/busy';
import type { AnswerChecker } from '../modes/answer-checker';
import type { MazeOpener, MazeWork } from '../modes/maze-opener';
import { openAnswers } from './answers';
import { openLegend } from './legend';
import { openWhichMaze } from './which-maze';

/** A mode cannot open a dialog, so it leaves what is to be shown in a signal. */
function Prompt<Content>({
  waiting,
  show,
}: {
  waiting: Signal<Content | undefined>;
  show: (content: Content) => void;
}) {
  const content = waiting.value;
  useLayoutEffect(() => {
    waiting.value = undefined;
    if (content) show(content);
  }, [content]);
  return null;
}

/** The progress bars and the dialogs of a mode that opens maze files. */
export function FileOverlay({
  mode,
}: {
  mode: { work: MazeWork; files: MazeOpener | AnswerChecker };
}) {
  return (
    <>
      <Busy work={mode.work} />
      <Prompt waiting={mode.files.review} show={openLegend} />
      {'table' in mode.files && (
        <>
          <Busy work={mode.files.work} />
          <Prompt waiting={mode.files.question} show={openWhichMaze} />
          <Prompt waiting={mode.files.table} show={openAnswers} />
        </>
      )}
    </>
  );
}
