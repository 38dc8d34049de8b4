import { say } from '../../../core/language/phrase';
import { clockText } from '../../../core/text/text';
import { gapOf } from '../../../ui/figures';
import { Note } from '../../../ui/layout';
import { trendOf, type Win } from '../rules/records/records';

const WIDTH = 280;
const HEIGHT = 80;
const MARGIN = 10;
const LABELS = 40;

/** Plots the times of the latest wins, and says whether the player is getting faster. */
export function Trend({ wins }: { wins: Win[] }) {
  if (wins.length < 2) return null;
  const times = wins.map(({ time }) => time);
  const least = Math.min(...times);
  const most = Math.max(...times);
  const gain = trendOf(wins);
  const points = times.map((time, index) => [
    LABELS + (index * (WIDTH - LABELS - MARGIN)) / (times.length - 1),
    MARGIN + ((most - time) * (HEIGHT - 2 * MARGIN)) / Math.max(1, most - least),
  ]);
  return (
    <>
      <svg class="plot" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} aria-hidden="true">
        <text x={4} y={MARGIN + 4}>
          {clockText(most)}
        </text>
        <text x={4} y={HEIGHT - MARGIN + 4}>
          {clockText(least)}
        </text>
        <polyline points={points.join(' ')} />
      </svg>
      <Note
        text={
          gain === undefined
            ? say('mines.trendPlot', { count: wins.length })
            : say(gain >= 0 ? 'mines.trendFaster' : 'mines.trendSlower', {
                gap: gapOf('time', gain, 0),
              })
        }
      />
    </>
  );
}
