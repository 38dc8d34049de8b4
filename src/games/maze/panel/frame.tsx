import { say, type Phrase } from '../../../core/phrase';
import type { Viewport } from '../../../stage/viewport';
import { Busy } from '../../../ui/busy';
import { Stat } from '../../../ui/layout';
import { FitButton } from '../../../ui/zoom';
import type { Maze } from '../rules/maze';
import type { Work } from './work';

export const VIEW_KEYS: [string, Phrase][] = [
  ['+ − 0', say('common.zoomKeys')],
  ['Shift ← → ↑ ↓', say('common.panKeys')],
];

export function SizeStat({ maze }: { maze: Maze }) {
  return <Stat name="size" label={say('maze.size')} value={`${maze.width}×${maze.height}`} />;
}

export function Overlay({ work, viewport }: { work: Work; viewport: Viewport }) {
  return (
    <>
      <Busy work={work} />
      <FitButton viewport={viewport} />
    </>
  );
}
