import { signal } from '@preact/signals';
import { say, type Phrase, type Text } from '../../core/language/phrase';
import { excerpt } from '../../core/refusal';
import type { MoveLog } from '../../engine/move-log';
import { t } from '../../platform/language';
import { rivalName } from '../../session/challenges/rival';
import type { Duel } from '../../session/challenges/challenges';
import type { Standing } from '../../engine/check-log';
import type { Attempt } from '../../session/formats';
import { hadAdvantage } from '../../session/records/verdicts';
import type { AnySession } from '../../session/session';
import { Button } from '../../ui/buttons';
import { standingText } from '../../ui/figures';
import { Icon } from '../../ui/icons';

type AnyLog = MoveLog<unknown, unknown>;

const LONGEST_IN_TITLE = 14;

/** The replay that was started from the duel, and what to call it. */
const watched = signal<{ replay: unknown; caption: Phrase } | undefined>();

export function verdictOfDuel({ verdict }: Duel, attempt: Attempt): Phrase {
  if (verdict === 'drawn') return say('challenge.drawn');
  if (verdict === 'won') return say('challenge.won');
  const name = rivalName(attempt);
  return say('challenge.lost', {
    name: typeof name === 'string' ? excerpt(name, LONGEST_IN_TITLE) : name,
  });
}

function Lane({ name, progress, stat }: { name: Text; progress: number; stat: string }) {
  const percent = Math.round(100 * progress);
  return (
    <div
      class="lane"
      data-lane={stat}
      role="progressbar"
      aria-label={t(name)}
      aria-valuenow={percent}
    >
      <i style={{ width: `${percent}%` }} />
      <bdi>{t(name)}</bdi>
    </div>
  );
}

/** The result to beat, and the friend's game running alongside. */
export function RivalBar({ session }: { session: AnySession }) {
  const { challenges, attempt } = session;
  const race = challenges?.race;
  const rival = challenges?.rival.result;
  const replay = session.replay.value;
  if (replay)
    return watched.value?.replay === replay ? (
      <p class="caption">{t(watched.value.caption)}</p>
    ) : null;
  if (!challenges || !race || !rival || session.result) return null;
  const result = standingText(challenges.contest.measure, rival);
  return (
    <div class="rival">
      <p>
        <b data-stat="to-beat">{t(say('challenge.toBeat', { result }))}</b>
        {attempt.rival?.isHelped && <small>{t(say('challenge.withHelp'))}</small>}
      </p>
      <div>
        <Lane stat="rival" name={rivalName(attempt)} progress={race.rival} />
        {race.own !== undefined && (
          <Lane stat="own" name={say('challenge.you')} progress={race.own} />
        )}
      </div>
    </div>
  );
}

/** Both results side by side, each with its replay. */
export function DuelTable({ session, duel }: { session: AnySession; duel: Duel }) {
  const { challenges, attempt } = session;
  const rivalLog = challenges?.rival.log;
  if (!challenges || !rivalLog) return null;
  const watch = (game: AnyLog) => {
    session.watchGame(game);
    const caption =
      game === session.game
        ? say('challenge.yourGame')
        : say('challenge.gameOf', { name: rivalName(attempt) });
    watched.value = { replay: session.replay.value, caption };
  };
  const side = (
    name: Text,
    standing: Standing,
    game: AnyLog,
    isAhead: boolean,
    isHelped = false,
  ) => (
    <div class={isAhead ? 'ahead' : undefined}>
      <p>
        {isAhead && <Icon name="cup" />}
        <bdi>{t(name)}</bdi>
      </p>
      <b>{t(standingText(challenges.contest.measure, standing))}</b>
      {isHelped && <small>{t(say('challenge.withHelp'))}</small>}
      <Button label={say('challenge.watch')} icon="play" onClick={() => watch(game)} />
    </div>
  );
  return (
    <div class="duel">
      {side(
        say('challenge.you'),
        duel.own,
        session.game,
        duel.verdict === 'won',
        hadAdvantage(attempt),
      )}
      {side(
        rivalName(attempt),
        duel.rival,
        rivalLog,
        duel.verdict === 'lost',
        attempt.rival?.isHelped,
      )}
    </div>
  );
}
