import { say, type Phrase } from '../../../core/language/phrase';
import { Stat } from '../../../ui/layout';
import type { Maze } from '../rules/maze';

/** The help's lines for the keys that zoom and pan. */
export const VIEW_KEYS: [string, Phrase][] = [
  ['+ − 0', say('common.zoomKeys')],
  ['Shift ← → ↑ ↓', say('common.panKeys')],
];

export function SizeStat({ maze }: { maze: Maze }) {
  return <Stat name="size" label={say('maze.size')} value={`${maze.width}×${maze.height}`} />;
}
