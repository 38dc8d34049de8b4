import type { Signal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import { say, type Phrase } from '../../../core/language/phrase';
import { Busy } from '../../../ui/busy';
import { Stat } from '../../../ui/layout';
import type { AnswerChecker } from '../modes/answers';
import type { MazeOpener, MazeWork } from '../modes/files';
import type { Maze } from '../rules/maze';
import { openAnswers } from './answers';
import { openLegend } from './legend';
import { openWhichMaze } from './which-maze';

export const VIEW_KEYS: [string, Phrase][] = [
  ['+ − 0', say('common.zoomKeys')],
  ['Shift ← → ↑ ↓', say('common.panKeys')],
];

export function SizeStat({ maze }: { maze: Maze }) {
  return <Stat name="size" label={say('maze.size')} value={`${maze.width}×${maze.height}`} />;
}

/** A mode cannot open a dialog, so it leaves what is to be shown in a signal. */
function Prompt<Matter>({
  waiting,
  show,
}: {
  waiting: Signal<Matter | undefined>;
  show: (matter: Matter) => void;
}) {
  const matter = waiting.value;
  useLayoutEffect(() => {
    waiting.value = undefined;
    if (matter) show(matter);
  }, [matter]);
  return null;
}

/** For a mode that opens files. */
export function FileOverlay({
  mode,
}: {
  mode: { work: MazeWork; files: MazeOpener | AnswerChecker };
}) {
  return (
    <>
      <Busy work={mode.work} />
      <Prompt waiting={mode.files.review} show={openLegend} />
      {'marking' in mode.files && (
        <>
          <Busy work={mode.files.work} />
          <Prompt waiting={mode.files.question} show={openWhichMaze} />
          <Prompt waiting={mode.files.marking} show={openAnswers} />
        </>
      )}
    </>
  );
}
