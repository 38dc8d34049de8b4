// The cards over a match's wells. Friends who sit face to face each get their own, the right way up.
import { useComputed } from '@preact/signals';
import { joined, numeral, say, sentences, type Phrase } from '../../../core/language/phrase';
import { usingTouch } from '../../../platform/device';
import { t } from '../../../platform/language';
import { Button } from '../../../ui/buttons';
import { Switch } from '../../../ui/fields';
import { Card, Note, Stat } from '../../../ui/layout';
import { nameOf, type VersusMode } from '../modes/versus';
import { LADDER } from '../rules/computer/opponents';
import { attackPaceOf, paceOf } from '../rules/play/pace';
import { SMALLEST_PATCH } from '../rules/play/scoring';
import {
  BREAK,
  isOver,
  leaderOf,
  SIDES,
  totalsOf,
  winnerOfRound,
  winsOf,
  type Match,
  type Rival,
  type Side,
} from '../rules/versus/match';
import { Cards, Countdown } from './cards';
import { keysTip } from './handling';
import { Face } from './ladder';

export const scoreOf = (match: Match) => winsOf(match).join(' : ');

const beatsLeftIn = ({ round, time }: Match) =>
  Math.max(0, Math.ceil((3 * (round.startsAt - time)) / BREAK.countdown));

export function verdictOn(match: Match, seat?: Side): Phrase {
  const leader = leaderOf(match);
  if (leader === undefined) return say('tetris.versus.drawn');
  return leader === (match.rival === 'friend' ? seat : 0)
    ? say('tetris.versus.youWin')
    : say('tetris.versus.wins', { name: nameOf(match, leader) });
}

/** `seat` is the player who reads it, if each has a card of their own. */
export function roundVerdictOn(match: Match, seat?: Side): Phrase {
  const winner = winnerOfRound(match.round);
  if (winner === undefined) return say('tetris.versus.drawnRound');
  return winner === (match.rival === 'friend' ? seat : 0)
    ? say('tetris.versus.yourRound')
    : say('tetris.versus.roundTo', { name: nameOf(match, winner) });
}

/** The first opponent's card also says how to attack. */
function goalAgainst({ id }: VersusMode, rival: Rival): Phrase {
  const style = say(`tetris.style.${rival}`);
  const how =
    id === 'versus'
      ? say('tetris.versus.tipColours', { cells: SMALLEST_PATCH })
      : say('tetris.versus.tipRows');
  return rival === LADDER[0] ? sentences(style, how) : style;
}

export function SeatingSwitch({ mode: { seating } }: { mode: VersusMode }) {
  return (
    <Switch
      label={say('tetris.versus.faceToFace')}
      value={seating.value.isFaceToFace}
      onChange={(isFaceToFace) => seating.patch({ isFaceToFace })}
    />
  );
}

function SeatScore({ match, seat }: { match: Match; seat: Side }) {
  const wins = winsOf(match);
  return <p class="seat-score">{`${wins[seat]} : ${wins[1 - seat]}`}</p>;
}

function SeatResult({ mode: { session }, seat }: { mode: VersusMode; seat: Side }) {
  const match = session.state;
  const totals = totalsOf(match, seat);
  return (
    <Card title={verdictOn(match, seat)}>
      <SeatScore match={match} seat={seat} />
      <Stat name="seat-pace" label={say('tetris.pace')} value={t(numeral(paceOf(totals), 2))} />
      <Stat
        name="seat-attack"
        label={say('tetris.attackPace')}
        value={t(numeral(attackPaceOf(totals), 1))}
      />
      <Button
        label={say('tetris.versus.rematch')}
        disabled={session.isSettling.value}
        onClick={() => session.proceed()}
      />
    </Card>
  );
}

/** A friend may be new to the game on any day, so their keys are on every card that waits for them. */
const FriendsKeys = ({ mode }: { mode: VersusMode }) => (
  <>
    {SIDES.map((side) => (
      <Note
        key={side}
        text={joined([nameOf({ rival: 'friend' }, side), keysTip(mode.friends[side])], ': ')}
      />
    ))}
  </>
);

function MatchCard({ mode, seat }: { mode: VersusMode; seat?: Side }) {
  const { session } = mode;
  const rival = mode.rival.value;
  const beats = useComputed(() => beatsLeftIn(mode.shown)).value;
  if (session.isPaused && !session.replay.value) {
    const hasBegun = session.state.time > 0;
    const footer =
      seat === undefined
        ? rival === 'friend' && !usingTouch.value && <FriendsKeys mode={mode} />
        : hasBegun && <SeatScore match={session.state} seat={seat} />;
    const goal = seat === undefined ? goalAgainst(mode, rival) : say('tetris.tipGestures');
    return (
      <Cards mode={mode} hasBegun={hasBegun} goal={goal} footer={footer}>
        {rival !== 'friend' && <Face rival={rival} />}
        {rival === 'friend' && usingTouch.value && !seat && <SeatingSwitch mode={mode} />}
      </Cards>
    );
  }
  if (!mode.isRoundDecided.value) return beats > 0 ? <Countdown beats={beats} /> : null;
  const match = mode.shown;
  if (isOver(match)) return seat === undefined ? null : <SeatResult mode={mode} seat={seat} />;
  return (
    <Card title={roundVerdictOn(match, seat)}>
      {seat !== undefined && <SeatScore match={match} seat={seat} />}
    </Card>
  );
}

export function MatchCards({ mode }: { mode: VersusMode }) {
  if (!usingTouch.value || !mode.isFaceToFace) return <MatchCard mode={mode} />;
  return (
    <div class="seats">
      {SIDES.map((seat) => (
        <div key={seat} data-seat={seat}>
          <MatchCard mode={mode} seat={seat} />
        </div>
      ))}
    </div>
  );
}
