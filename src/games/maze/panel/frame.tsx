import { say, type Phrase } from '../../../core/phrase';
import { Stat } from '../../../ui/layout';
import type { Maze } from '../rules/maze';

export const VIEW_KEYS: [string, Phrase][] = [
  ['+ − 0', say('common.zoomKeys')],
  ['Shift ← → ↑ ↓', say('common.panKeys')],
];

export function SizeStat({ maze }: { maze: Maze }) {
  return <Stat name="size" label={say('maze.size')} value={`${maze.width}×${maze.height}`} />;
}
