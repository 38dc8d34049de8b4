import type { Signal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import type { OpenedFile } from '../../../session/files';
import { Busy } from '../../../ui/busy';
import { useFolderDrop } from '../../../ui/folder-drop';
import type { AnswerChecker } from '../modes/answer-checker';
import type { MazeOpener, MazeWork } from '../modes/maze-opener';
import { openAnswers } from './answers';
import { openLegend } from './legend';
import { showMarking } from './marking/open-marking';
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

function CheckerOverlay({ checker }: { checker: AnswerChecker }) {
  useFolderDrop((dropped) => showMarking({ dropped, onScreen: checker.onScreen() }));
  const showPack = (files: OpenedFile[]) =>
    showMarking({ files: files.map(({ bytes, name }) => new File([bytes], name)) });
  return (
    <>
      <Busy work={checker.work} />
      <Prompt waiting={checker.question} show={openWhichMaze} />
      <Prompt waiting={checker.table} show={openAnswers} />
      <Prompt waiting={checker.pack} show={showPack} />
    </>
  );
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
      {'table' in mode.files && <CheckerOverlay checker={mode.files} />}
    </>
  );
}
