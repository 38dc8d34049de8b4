// What the player's screen and the big screen both show of a round.
import { useLayoutEffect } from 'preact/hooks';
import { joined, say, type Phrase } from '../../core/language/phrase';
import { clockText } from '../../core/text/text';
import type { RoomMode } from '../../games/room-entry';
import { announce } from '../../platform/announcements';
import { t } from '../../platform/language';
import { playSound } from '../../platform/sound';
import type { AnyLiveRound } from '../../rooms/client/live-round';
import type { Series } from '../../rooms/protocol/series';
import { Stat } from '../../ui/layout';
import { ModePicture } from '../drawings';
import { gameName, gameRule, PICTURES } from './games';

/** The last seconds of a countdown or of a round are heard. */
const TICKING = 3;
const URGENT = 10;

/** Such as "Round 2 of 5". Returns undefined outside a cup. */
export const roundNumber = (series: Series | undefined, index: number): Phrase | undefined =>
  series && series.plan.length > 1
    ? say('room.roundOf', { round: index + 1, rounds: series.plan.length })
    : undefined;

/** The mode may have a shorter time than the round's, such as that of a hole. */
export function Clock({ round, mode }: { round: AnyLiveRound; mode?: RoomMode }) {
  const ofRound = round.kind.timeLimit - 1000 * Math.max(0, round.seconds.value);
  const own = mode?.timeLeft?.();
  const shown = own && own.left <= ofRound ? own : { label: say('room.timeLeft'), left: ofRound };
  const left = Math.max(0, Math.ceil(shown.left / 1000));
  useLayoutEffect(() => {
    if (left > 0 && left <= TICKING) playSound('tick');
    if (left === URGENT) announce(say('room.secondsLeft', { seconds: left }));
  }, [left]);
  return (
    <div class={left <= URGENT ? 'clock urgent' : 'clock'}>
      <Stat name="time" label={shown.label} value={clockText(1000 * left)} />
    </div>
  );
}

/** Covers the boards until the round begins, so that nobody can study them early. */
export function Countdown(props: { round: AnyLiveRound; series?: Series; tip?: Phrase }) {
  const { round, series, tip } = props;
  const isOn = round.stage.value === 'countdown';
  const left = isOn ? -round.seconds.value : 0;
  const number = roundNumber(series, series?.rounds.length ?? 0);
  useLayoutEffect(() => {
    if (isOn) announce(joined([gameName(round.game), gameRule(round.game)], '. '));
    else if (round.seconds.peek() === 0) {
      playSound('launch');
      announce(say('room.go'));
    }
  }, [isOn]);
  useLayoutEffect(() => {
    if (left > 0 && left <= TICKING) playSound('tick');
  }, [left]);
  if (!isOn) return null;
  return (
    <div class="countdown-cover">
      {number && <small>{t(number)}</small>}
      <h2>{t(gameName(round.game))}</h2>
      <ModePicture name={PICTURES[round.game]} />
      <p>{t(gameRule(round.game))}</p>
      {tip && <p class="note">{t(tip)}</p>}
      <b key={left}>{left}</b>
    </div>
  );
}
