import type { Phrase } from '../../../core/phrase';
import type { Viewport } from '../../../stage/viewport';
import { Busy } from '../../../ui/busy';
import { Stat } from '../../../ui/layout';
import { common } from '../../../ui/messages';
import { FitButton } from '../../../ui/zoom';
import type { Maze } from '../rules/maze';
import { say } from './messages';
import type { Work } from './work';

export const VIEW_KEYS: [string, Phrase][] = [
  ['+ − 0', common.zoomKeys],
  ['Shift ← → ↑ ↓', common.panKeys],
];

export function SizeStat({ maze }: { maze: Maze }) {
  return <Stat name="size" label={say.size} value={`${maze.width}×${maze.height}`} />;
}

export function Overlay({ work, viewport }: { work: Work; viewport: Viewport }) {
  return (
    <>
      <Busy work={work} />
      <FitButton viewport={viewport} />
    </>
  );
}
