import { say } from '../../../core/phrase';
import { t } from '../../../platform/language';
import { palette } from '../../../platform/theme';
import { Stars } from '../../../ui/stars';
import { feltOf, wallInkOf } from '../art/colours';
import { tonesOf } from '../art/layout';
import { isBox, type Item, type Layout } from '../rules/layout';
import { PUZZLES, type Puzzle } from '../rules/puzzles';

function colourOf({ kind }: Item): string {
  if (kind === 'turtle' || kind === 'sleeper')
    return palette.value.crayons[kind === 'turtle' ? 3 : 5];
  return kind === 'wall' ? wallInkOf(palette.value) : tonesOf(kind)[kind === 'centre' ? 1 : 0];
}

function Thumbnail({ layout }: { layout: Layout }) {
  return (
    <svg
      viewBox="-320 -240 640 480"
      aria-hidden="true"
      style={{ background: feltOf(palette.value) }}
    >
      <g transform="scale(1 -1)">
        {layout.filter(isBox).map((item, index) => (
          <rect
            key={index}
            x={item.x}
            y={item.y}
            width={item.width}
            height={item.height}
            fill={colourOf(item)}
          />
        ))}
        {layout.map(
          (item, index) =>
            !isBox(item) && (
              <circle
                key={index}
                cx={item.x}
                cy={item.y}
                r={Math.max(22, item.radius)}
                fill={colourOf(item)}
              />
            ),
        )}
      </g>
    </svg>
  );
}

export function LevelMap({
  current,
  starsOf,
  onPick,
}: {
  current: string;
  starsOf: (puzzle: Puzzle) => number;
  onPick: (puzzle: Puzzle) => void;
}) {
  return (
    <div class="level-map">
      {PUZZLES.map((puzzle, index) => (
        <button
          key={puzzle.id}
          type="button"
          class="button"
          aria-current={puzzle.id === current}
          aria-label={t(say('billiards.tableStars', { number: index + 1, stars: starsOf(puzzle) }))}
          onClick={() => onPick(puzzle)}
        >
          <Thumbnail layout={puzzle.layout} />
          {index + 1}
          <Stars stars={starsOf(puzzle)} />
        </button>
      ))}
    </div>
  );
}
