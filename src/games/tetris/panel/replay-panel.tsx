import { numeral, say, type Phrase } from '../../../core/phrase';
import { clockText } from '../../../core/text';
import { download } from '../../../platform/files';
import { t } from '../../../platform/language';
import { Button, IconButton } from '../../../ui/buttons';
import { OpenButtons } from '../../../ui/files';
import { Section, Stat } from '../../../ui/layout';
import { attempt } from '../../../ui/notice';
import { isSprint } from '../rules/records';
import type { Replays } from './replays';
import type { Session } from './session';

interface Props {
  session: Session;
  replays: Replays;
}

/** Starts a game against a ghost, or with none. Nothing changes unless the player lets the present game go. */
export function race({ session, replays }: Props, rival: string | undefined): void {
  void session.startAgain(() => {
    replays.watching.value = undefined;
    replays.kept.patch({ rival });
  });
}

export function RecordsSection({ session }: Props) {
  const { score, rows, time, piecesPerSecond } = session.records.value;
  const sprint = isSprint(session.game);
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

export function ReplaysSection(props: Props) {
  const { session, replays } = props;
  const { last, best, rival } = replays.kept.value;
  const name = `${session.setup.id}-replay.json`;
  const entry = (label: Phrase, text: string) => (
    <li>
      <span>{t(label)}</span>
      <IconButton
        label={say('tetris.watchGame', { game: label })}
        icon="play"
        onClick={() => attempt(() => replays.watch(text))}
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
      {last && (
        <ul class="list">
          {entry(say('tetris.lastGame'), last)}
          {best && entry(say('tetris.bestGame'), best)}
        </ul>
      )}
      {best && isSprint(session.game) && rival !== best && (
        <Button label={say('tetris.raceBest')} onClick={() => race(props, best)} />
      )}
      {rival && <Button label={say('tetris.stopRacing')} onClick={() => race(props, undefined)} />}
      <OpenButtons />
    </Section>
  );
}
