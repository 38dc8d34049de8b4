import { say, type Phrase } from '../../../core/phrase';
import { Busy } from '../../../ui/busy';
import { Stat } from '../../../ui/layout';
import type { MazeOpener, MazeWork } from '../modes/files';
import type { Maze } from '../rules/maze';
import { LegendPrompt } from './legend';

export const VIEW_KEYS: [string, Phrase][] = [
  ['+ − 0', say('common.zoomKeys')],
  ['Shift ← → ↑ ↓', say('common.panKeys')],
];

export function SizeStat({ maze }: { maze: Maze }) {
  return <Stat name="size" label={say('maze.size')} value={`${maze.width}×${maze.height}`} />;
}

/** For a mode that opens files. */
export function FileOverlay({ mode }: { mode: { work: MazeWork; files: MazeOpener } }) {
  return (
    <>
      <Busy work={mode.work} />
      <LegendPrompt review={mode.files.review} />
    </>
  );
}
