import { numeral, say, type Phrase } from '../../../core/phrase';
import { clockText } from '../../../core/text';
import { download } from '../../../platform/files';
import { t } from '../../../platform/language';
import { Button, IconButton } from '../../../ui/buttons';
import { OpenButtons } from '../../../ui/files';
import { Section, Stat } from '../../../ui/layout';
import { tryAction } from '../../../ui/notice';
import type { ModernMode } from '../modes/modern';
import { isSprint } from '../rules/records';

export function RecordsSection({ mode }: { mode: ModernMode }) {
  const { score, rows, time, piecesPerSecond } = mode.records.value;
  const sprint = isSprint(mode.session.state);
  return (
    <Section title={say('common.records')}>
      <Stat name="best-score" label={say('common.score')} value={score} />
      <Stat name="best-rows" label={say('tetris.rows')} value={rows} />
      <Stat
        name="best-time"
        label={sprint ? say('common.bestTime') : say('tetris.longestGame')}
        value={time > 0 ? clockText(time, sprint ? 2 : 0) : '–'}
      />
      <Stat name="best-pace" label={say('tetris.pace')} value={t(numeral(piecesPerSecond, 2))} />
    </Section>
  );
}

export function ReplaysSection({ mode }: { mode: ModernMode }) {
  const { last, best, rival } = mode.replays.value;
  const name = `${mode.id}-replay.json`;
  const entry = (label: Phrase, text: string) => (
    <li>
      <span>{t(label)}</span>
      <IconButton
        label={say('tetris.watchGame', { game: label })}
        icon="play"
        onClick={() => tryAction(() => mode.watch(text))}
      />
      <IconButton
        label={say('common.download', { name: label })}
        icon="download"
        onClick={() => download(name, text)}
      />
    </li>
  );
  return (
    <Section title={say('tetris.replays')}>
      {(last ?? best) && (
        <ul class="list">
          {last && entry(say('tetris.lastGame'), last)}
          {best && entry(say('tetris.bestGame'), best)}
        </ul>
      )}
      {best && isSprint(mode.session.state) && rival !== best && (
        <Button label={say('tetris.raceBest')} onClick={() => void mode.race(best)} />
      )}
      {rival && (
        <Button label={say('tetris.stopRacing')} onClick={() => void mode.race(undefined)} />
      )}
      <OpenButtons />
    </Section>
  );
}
