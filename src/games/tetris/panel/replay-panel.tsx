import { numeral, say } from '../../../core/language/phrase';
import { clockText } from '../../../core/text/text';
import { download } from '../../../platform/files';

import { Button } from '../../../ui/buttons';
import { OpenButtons } from '../../../ui/files';
import { Section } from '../../../ui/layout';
import { tryAsync } from '../../../ui/notice';
import { RecordsTable, type RecordRow } from '../../../ui/records';
import type { ModernMode } from '../modes/modern';
import { isSprint } from '../rules/config';

export function RecordsSection({ mode }: { mode: ModernMode }) {
  const { score, rows, time, piecesPerSecond, pieces } = mode.records();
  const sprint = isSprint(mode.configInPlay.value);
  if (sprint ? time === 0 : score === 0) return null;
  const scoreRows: RecordRow[] = [
    ['best-score', say('common.score'), score],
    ['best-rows', say('tetris.rows'), rows],
  ];
  const piecesRow: RecordRow = ['best-pieces', say('tetris.fewestPieces'), pieces];
  return (
    <RecordsTable
      rows={[
        ...(sprint ? [] : scoreRows),
        [
          'best-time',
          say(sprint ? 'common.bestTime' : 'tetris.longestGame'),
          time > 0 ? clockText(time, sprint ? 2 : 0) : undefined,
        ],
        ...(pieces > 0 ? [piecesRow] : []),
        [
          'best-pace',
          say('tetris.pace'),
          piecesPerSecond > 0 ? numeral(piecesPerSecond, 2) : undefined,
        ],
      ]}
    />
  );
}

function keptGames(mode: ModernMode) {
  const { last, best } = mode.replays();
  return [
    ...(last ? [[say('tetris.lastGame'), last] as const] : []),
    ...(best ? [[say('tetris.bestGame'), best] as const] : []),
  ];
}

export function ReplayFiles({ mode }: { mode: ModernMode }) {
  return (
    <>
      <OpenButtons />
      {keptGames(mode).map(([name, text], index) => (
        <Button
          key={index}
          label={say('common.download', { name })}
          icon="download"
          onClick={() => download(`${mode.id}-replay.json`, text)}
        />
      ))}
    </>
  );
}

export function ReplaysSection({ mode }: { mode: ModernMode }) {
  const { last, best, rival } = mode.replays();
  if (!(last ?? best ?? rival)) return null;
  return (
    <Section title={say('tetris.replays')}>
      {keptGames(mode).map(([game, text], index) => (
        <Button
          key={index}
          label={say('tetris.watchGame', { game })}
          icon="play"
          onClick={() => void tryAsync(() => mode.watch(text))}
        />
      ))}
      {best && isSprint(mode.configInPlay.value) && rival !== best && (
        <Button label={say('tetris.raceBest')} onClick={() => void mode.race(best)} />
      )}
      {rival && (
        <Button label={say('tetris.stopRacing')} onClick={() => void mode.race(undefined)} />
      )}
    </Section>
  );
}
