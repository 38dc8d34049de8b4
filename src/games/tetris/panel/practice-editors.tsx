import { useSignal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import { range } from '../../../core/geometry';
import { say, type Phrase } from '../../../core/language/phrase';
import { foldCase } from '../../../core/text/text';
import { t } from '../../../platform/language';
import { listen } from '../../../platform/listen';
import { palette } from '../../../platform/theme';
import { Button } from '../../../ui/buttons';
import { CopyButton, CopyText } from '../../../ui/copy';
import { closeDialog, openDialog } from '../../../ui/dialog';
import { Note, Row } from '../../../ui/layout';
import { tryAsync } from '../../../ui/notice';
import { colourOf, MARK_WIDTH, markOf } from '../art/colours';
import type { PracticeMode } from '../modes/practice';
import { DOMINO_COLOURS, offsetsOf, RUBBLE, widthOf, type Piece } from '../rules/pieces/pieces';
import { pieceOf, SIGNS } from '../rules/practice/position';

const LONGEST_TYPED = 40;
const COLOURS = ['red', 'orange', 'yellow', 'green', 'blue', 'violet', 'cyan', 'grey'] as const;

const colourName = (colour: number) => say(`tetris.colour.${COLOURS[colour - 1]}`);

function nameOf({ shape, colour }: Piece): Phrase | string {
  if (shape !== 'domino' && shape !== 'square') return shape;
  return say(`tetris.shape.${shape}`, { colour: colourName(colour) });
}

const Mark = ({ colour, at }: { colour: number; at?: string }) => (
  <path class="block-mark" d={markOf(colour)} stroke-width={MARK_WIDTH} transform={at} />
);

function PiecePicture({ piece }: { piece: Piece }) {
  const cells = offsetsOf(piece);
  const top = (2 - new Set(cells.map(({ y }) => y)).size) / 2 - cells[0].y;
  return (
    <svg
      class="piece"
      role="img"
      aria-label={t(nameOf(piece))}
      viewBox={`${widthOf(piece) / 2 - 2.1} -0.1 4.2 2.2`}
    >
      {cells.map(({ x, y }) => (
        <rect
          key={4 * y + x}
          x={x}
          y={y + top}
          width="1"
          height="1"
          rx="0.15"
          fill={colourOf(piece.colour, palette.value)}
        />
      ))}
      {cells.map(({ x, y }) => (
        <Mark
          key={`mark ${x} ${y}`}
          colour={piece.colour}
          at={`translate(${x} ${y + top}) scale(0.01)`}
        />
      ))}
    </svg>
  );
}

function QueueEditor({ mode }: { mode: PracticeMode }) {
  const queue = useSignal('');
  const signs = SIGNS[mode.pieces];
  const picture = (sign: string) => <PiecePicture piece={pieceOf(sign, mode.config.value)} />;
  const add = (sign: string) => (queue.value = (queue.value + sign).slice(0, LONGEST_TYPED));
  const takeBack = () => (queue.value = queue.value.slice(0, -1));
  const use = () => {
    closeDialog();
    mode.editor.edit({ queue: queue.value, held: '' });
  };
  const type = ({ key, ctrlKey, metaKey, target }: KeyboardEvent) => {
    const sign = foldCase(key).toUpperCase();
    if (key === 'Backspace') takeBack();
    else if (key === 'Enter' && queue.value && !(target instanceof HTMLButtonElement)) use();
    else if (sign.length === 1 && !ctrlKey && !metaKey && signs.includes(sign)) add(sign);
  };
  // A dialog opens with the focus on its frame, so the keys do not pass through this element.
  useLayoutEffect(() => listen(window, 'keydown', type), []);
  return (
    <div class="stack">
      <Note text={say('tetris.practice.queueNote')} />
      <div class="pieces">
        {Array.from(signs, (sign) => (
          <button
            key={sign}
            type="button"
            class="button"
            data-sign={sign}
            onClick={() => add(sign)}
          >
            {picture(sign)}
          </button>
        ))}
      </div>
      <output class="pieces queue">{Array.from(queue.value, picture)}</output>
      <Row>
        <Button
          label={say('tetris.practice.takeBack')}
          icon="undo"
          disabled={!queue.value}
          onClick={takeBack}
        />
        <Button
          label={say('tetris.practice.useQueue')}
          primary
          disabled={!queue.value}
          onClick={use}
        />
      </Row>
    </div>
  );
}

export const showQueue = (mode: PracticeMode) =>
  openDialog(say('tetris.practice.queue'), () => <QueueEditor mode={mode} />);

export const showFumen = (mode: PracticeMode) =>
  tryAsync(async () => {
    const { writeFumen } = await import(/* webpackChunkName: "fumen" */ '../rules/practice/fumen');
    const text = writeFumen(mode.positionOnShow);
    openDialog(say('tetris.fumen.copy'), () => (
      <>
        <Note text={say('tetris.fumen.about')} />
        <CopyText text={text} />
        <CopyButton />
      </>
    ));
  });

export function Crayons({ mode }: { mode: PracticeMode }) {
  const count = mode.pieces === 'dominoes' ? DOMINO_COLOURS : RUBBLE - 1;
  return (
    <div class="dock crayons">
      {[...range(count).map((index) => index + 1), RUBBLE].map((colour) => (
        <button
          key={colour}
          type="button"
          style={{ background: colourOf(colour, palette.value) }}
          aria-label={t(colourName(colour))}
          title={t(colourName(colour))}
          aria-pressed={colour === mode.editor.colour.value}
          onClick={() => (mode.editor.colour.value = colour)}
        >
          <svg viewBox="0 0 100 100" aria-hidden="true">
            <Mark colour={colour} />
          </svg>
        </button>
      ))}
    </div>
  );
}
