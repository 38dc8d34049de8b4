import { useLayoutEffect, useRef } from 'preact/hooks';
import { say, type Phrase } from '../../core/language/phrase';
import { t } from '../../platform/language';
import { settings } from '../../platform/settings';
import { answerId, type Duel as Outcome } from '../../session/challenges/challenges';
import type { AnswerTable } from '../../session/challenges/formats';
import { rankingOf, type Placing } from '../../session/challenges/ranking';
import { rivalName } from '../../session/challenges/rival';
import { hadAdvantage } from '../../session/records/verdicts';
import type { AnySession } from '../../session/session';
import { Button, IconButton } from '../../ui/buttons';
import { standingText } from '../../ui/figures';
import { Icon } from '../../ui/icons';
import { Ranking } from '../answers/ranking';
import { Face } from '../faces/face';
import { verdictOfDuel, watched } from './rival';

type Side = 'own' | 'rival';

/** From the second answer on, the table takes the place of the duel. */
function tableOf({ challenges }: AnySession): AnswerTable | undefined {
  const table = challenges?.table;
  return table && table.answers.length > 1 ? table : undefined;
}

export function titleOfDuel(session: AnySession, duel: Outcome): Phrase {
  const table = tableOf(session);
  const ranking = table ? rankingOf(table) : [];
  const own = ranking.find(({ answer }) => !answer);
  return own
    ? say('challenge.place', { place: own.place, count: ranking.length })
    : verdictOfDuel(duel, session.attempt);
}

const nameOf = ({ attempt }: AnySession, side: Side) =>
  side === 'own' ? say('challenge.you') : rivalName(attempt);

function watch(session: AnySession, side: Side): void {
  const game = side === 'own' ? session.game : session.challenges?.rival.log;
  if (!game) return;
  session.watchGame(game);
  const caption =
    side === 'own'
      ? say('challenge.yourGame')
      : say('challenge.gameOf', { name: nameOf(session, side) });
  watched.value = { replay: session.replay.value, caption };
}

function Table({ session, table }: { session: AnySession; table: AnswerTable }) {
  const { rival } = session.attempt;
  const latest = rival && answerId(rival);
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const row = box.current?.querySelector<HTMLElement>('[aria-current=true]');
    if (box.current && row) box.current.scrollTop = row.offsetTop - 2 * row.offsetHeight;
  }, [latest]);
  // Only the player's own moves and those of the opened answer are at hand.
  const watchButton = ({ answer }: Placing) => {
    if (answer && answer.id !== latest) return null;
    const side = answer ? 'rival' : 'own';
    const label = say('challenge.watchOf', { name: nameOf(session, side) });
    return <IconButton label={label} icon="play" onClick={() => watch(session, side)} />;
  };
  return (
    <div class="answers" ref={box}>
      <Ranking table={table} latest={latest} extra={watchButton} />
    </div>
  );
}

/** Both results side by side, each with its replay, or the table of all answers. */
export function Duel({ session, duel }: { session: AnySession; duel: Outcome }) {
  const { challenges, attempt } = session;
  if (!challenges?.rival.log) return null;
  const table = tableOf(session);
  if (table) return <Table session={session} table={table} />;
  const column = (side: Side, face: number | undefined, isAhead: boolean, isHelped = false) => (
    <div class={isAhead ? 'ahead' : undefined}>
      <p>
        <Face face={face} />
        <bdi>{t(nameOf(session, side))}</bdi>
        {isAhead && <Icon name="cup" />}
      </p>
      <b>{t(standingText(challenges.contest.measure, duel[side]))}</b>
      {isHelped && <small>{t(say('challenge.withHelp'))}</small>}
      <Button label={say('challenge.watch')} icon="play" onClick={() => watch(session, side)} />
    </div>
  );
  return (
    <div class="duel">
      {column('own', settings.value.face, duel.verdict === 'won', hadAdvantage(attempt))}
      {column('rival', attempt.rival?.face, duel.verdict === 'lost', attempt.rival?.isHelped)}
    </div>
  );
}
