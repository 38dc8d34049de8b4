// The pictures on the card that waits for a game to be started.
import { blend } from '../../../core/colours';
import { say } from '../../../core/language/phrase';
import { isEmbedded } from '../../../platform/embed';
import { switchMode } from '../../../platform/handover';
import { t } from '../../../platform/language';
import { palette } from '../../../platform/theme';
import { DARK_INK } from '../art/blocks';
import { colourOf, MARK_WIDTH, markOf } from '../art/colours';
import { patchPoints, SMALLEST_PATCH } from '../rules/play/scoring';
import { MODES, withPieces, type ModeId } from '../rules/solo/modes';

/** Each digit of `rows` is a block of that colour, 100 units wide. */
function Blocks({ rows }: { rows: string[] }) {
  return (
    <>
      {rows.flatMap((row, y) =>
        Array.from(row, Number).map((value, x) => {
          if (!value) return null;
          const fill = colourOf(value, palette.value);
          return (
            <g
              key={`${x} ${y}`}
              transform={`translate(${100 * x} ${100 * y})`}
              stroke={blend(fill, DARK_INK, 0.55)}
              stroke-width={MARK_WIDTH}
            >
              <rect x="5" y="5" width="90" height="90" rx="16" fill={fill} />
              <path d={markOf(value)} fill="none" />
            </g>
          );
        }),
      )}
    </>
  );
}

const PIECE_SETS = [
  ['dominoes', say('tetris.dominoes'), ['11.55', '...55', '3....', '3.44.']],
  [
    'tetrominoes',
    say('tetris.classicSeven'),
    ['.6..11..33.7', '666..11.33.7', '...........7', '..2..44.5..7', '222.44..555.'],
  ],
] as const;

/** The two kinds of pieces, side by side. Choosing the other kind opens the same mode with it. */
export function PieceChoice({ id }: { id: ModeId }) {
  if (isEmbedded) return null;
  return (
    <div class="piece-choice" role="group" aria-label={t(say('tetris.pieces'))}>
      {PIECE_SETS.map(([pieces, name, rows]) => (
        <button
          key={pieces}
          type="button"
          aria-pressed={pieces === MODES[id].pieces}
          onClick={() => switchMode('tetris', withPieces(id, pieces))}
        >
          <svg viewBox={`0 0 ${100 * rows[0].length} ${100 * rows.length}`} aria-hidden="true">
            <Blocks rows={[...rows]} />
          </svg>
          {t(name)}
        </button>
      ))}
    </div>
  );
}

/** A domino falls into the last gap of a row that goes through a patch. */
export function PatchLesson() {
  return (
    <figure class="patch-lesson">
      <svg viewBox="-20 -20 1180 340" aria-hidden="true">
        <Blocks rows={['..11....', '5.11.4..', '531124..']} />
        <g class="falling">
          <Blocks rows={['', '', '......66']} />
        </g>
        <path class="outline" d="M200 0h200v300H200z" />
        <text x="990" y="285">{`+${patchPoints(SMALLEST_PATCH)}`}</text>
      </svg>
      <figcaption>{t(say('tetris.patchLesson', { cells: SMALLEST_PATCH }))}</figcaption>
    </figure>
  );
}
