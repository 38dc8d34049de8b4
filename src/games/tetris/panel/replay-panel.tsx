import { numeral, type Phrase } from '../../../core/phrase';
import { clockText } from '../../../core/text';
import { download } from '../../../platform/files';
import { Button, IconButton } from '../../../ui/buttons';
import { OpenButtons } from '../../../ui/files';
import { Section, Stat } from '../../../ui/layout';
import { common } from '../../../ui/messages';
import { attempt } from '../../../ui/notice';
import { t } from '../../../ui/translate';
import { isSprint } from '../rules/records';
import { say } from './messages';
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
    <Section title={common.records}>
      <Stat name="best-score" label={common.score} value={score} />
      <Stat name="best-rows" label={say.rows} value={rows} />
      <Stat
        name="best-time"
        label={sprint ? common.bestTime : say.longestGame}
        value={time > 0 ? clockText(time, sprint ? 2 : 0) : '–'}
      />
      <Stat name="best-pace" label={say.pace} value={t(numeral(piecesPerSecond, 2))} />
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
        label={say.watchGame({ game: label })}
        icon="play"
        onClick={() => attempt(() => replays.watch(text))}
      />
      <IconButton
        label={common.download({ name: label })}
        icon="download"
        onClick={() => download(name, text)}
      />
    </li>
  );
  return (
    <Section title={say.replays}>
      {last && (
        <ul class="list">
          {entry(say.lastGame, last)}
          {best && entry(say.bestGame, best)}
        </ul>
      )}
      {best && isSprint(session.game) && rival !== best && (
        <Button label={say.raceBest} onClick={() => race(props, best)} />
      )}
      {rival && <Button label={say.stopRacing} onClick={() => race(props, undefined)} />}
      <OpenButtons />
    </Section>
  );
}
