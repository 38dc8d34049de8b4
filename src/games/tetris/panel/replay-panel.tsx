import { numeral, say } from '../../../core/language/phrase';
import { clockText } from '../../../core/text/text';
import { download } from '../../../platform/files';
import { t } from '../../../platform/language';
import { Button } from '../../../ui/buttons';
import { OpenButtons } from '../../../ui/files';
import { Section, Stat } from '../../../ui/layout';
import { tryAction } from '../../../ui/notice';
import type { ModernMode } from '../modes/modern';
import { isSprint } from '../rules/records/records';

export function RecordsSection({ mode }: { mode: ModernMode }) {
  const { score, rows, time, piecesPerSecond, pieces } = mode.records();
  const sprint = isSprint({ rules: mode.rulesInPlay.value });
  if (sprint ? time === 0 : score === 0) return null;
  return (
    <Section title={say('common.records')}>
      {!sprint && <Stat name="best-score" label={say('common.score')} value={score} />}
      {!sprint && <Stat name="best-rows" label={say('tetris.rows')} value={rows} />}
      <Stat
        name="best-time"
        label={sprint ? say('common.bestTime') : say('tetris.longestGame')}
        value={time > 0 ? clockText(time, sprint ? 2 : 0) : '–'}
      />
      {pieces > 0 && <Stat name="best-pieces" label={say('tetris.fewestPieces')} value={pieces} />}
      <Stat
        name="best-pace"
        label={say('tetris.pace')}
        value={piecesPerSecond > 0 ? t(numeral(piecesPerSecond, 2)) : '–'}
      />
    </Section>
  );
}

function keptGames({ replays }: ModernMode) {
  const { last, best } = replays();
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
          onClick={() => tryAction(() => void mode.watch(text))}
        />
      ))}
      {best && isSprint({ rules: mode.rulesInPlay.value }) && rival !== best && (
        <Button label={say('tetris.raceBest')} onClick={() => void mode.race(best)} />
      )}
      {rival && (
        <Button label={say('tetris.stopRacing')} onClick={() => void mode.race(undefined)} />
      )}
    </Section>
  );
}
