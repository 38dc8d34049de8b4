import { say, sentences } from '../../../core/language/phrase';
import { Stat } from '../../../ui/layout';
import { quiet, tip, type Notice } from '../../../ui/notice';
import type { RoomPanel } from '../../room-entry';
import type { RoomGolfMode, RoomMatchMode } from '../modes/room-play';
import { shotLimitOf } from '../rules/golf/golf';
import { otherSide, sunkOf, type Side } from '../rules/match/match';
import { holeNumberOf, presentHole, presentScore, ROOM_HOLES } from '../rules/room/golf';
import { TURN_TIME } from '../rules/room/match';
import { shotsTaken } from '../rules/round/round';
import { GuideSection, ITEM_RULES, pullAdvice, SHOT_KEYS } from './shot-controls';

const KEYS = SHOT_KEYS.filter(([key]) => key !== 'W');

function golfStatus(mode: RoomGolfMode): Notice {
  const { state, game } = mode.board;
  const score = presentScore(state);
  if (score !== undefined && !mode.isPlayingOut())
    return tip(say('room.holeDone', { count: score }));
  if (score === undefined && mode.timeLeft().left <= 0) return tip(say('room.timeUp'));
  if (game.moves.length === 0) return tip(pullAdvice());
  const shot = shotsTaken(state.round) + Number(!mode.isPlayingOut());
  const limit = shotLimitOf(presentHole(state));
  return tip(say('billiards.golf.shotOf', { shot: Math.min(shot, limit), limit }));
}

export const roomGolfPanel: RoomPanel<RoomGolfMode> = {
  status: golfStatus,
  Score: ({ mode: { board } }) => (
    <>
      <Stat
        name="hole"
        label={say('billiards.golf.hole')}
        value={`${holeNumberOf(board.state)}/${ROOM_HOLES}`}
      />
      <Stat
        name="shots"
        label={say('billiards.shotsAndPar')}
        value={`${shotsTaken(board.state.round)}/${presentHole(board.state).par}`}
      />
    </>
  ),
  Options: ({ mode }) => <GuideSection play={mode} />,
  help: () => ({
    rules: [pullAdvice(), say('billiards.golf.ruleLimit'), ...ITEM_RULES],
    keys: KEYS,
  }),
};

function matchStatus(mode: RoomMatchMode): Notice {
  const { side, round } = mode.board.state;
  if (mode.isPlayingOut()) return tip(say('billiards.rolling'));
  if (mode.board.isOver) return quiet(say('result.gameOver'));
  return round.turn === side
    ? tip(say('billiards.link.yourTurn', { side: say(`billiards.${side}`) }))
    : tip(
        sentences(
          say('room.youAre', { side: say(`billiards.${side}`) }),
          say('billiards.golf.toPlay', { name: mode.rivalName }),
        ),
      );
}

function MatchScore({ mode }: { mode: RoomMatchMode }) {
  const { turtles } = mode.shown;
  const { side } = mode.board.state;
  const scoreOf = (of: Side) =>
    `${sunkOf(turtles, of)}/${turtles.filter(({ coat }) => coat === of).length}`;
  return (
    <>
      {[side, otherSide(side)].map((each) => (
        <Stat key={each} name={each} label={say(`billiards.${each}`)} value={scoreOf(each)} />
      ))}
    </>
  );
}

export const roomMatchPanel: RoomPanel<RoomMatchMode> = {
  status: matchStatus,
  Score: MatchScore,
  Options: ({ mode }) => <GuideSection play={mode} />,
  help: () => ({
    rules: [
      pullAdvice(),
      say('billiards.matchRuleAgain'),
      say('room.ruleTurnTime', { seconds: TURN_TIME / 1000 }),
    ],
    keys: KEYS,
  }),
};
