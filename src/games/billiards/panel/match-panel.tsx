import { numeral, say } from '../../../core/phrase';
import { t } from '../../../platform/language';
import { IconButton } from '../../../ui/buttons';
import { Choice } from '../../../ui/fields';
import { Note, Section, Stat } from '../../../ui/layout';
import { tip, type Notice } from '../../../ui/notice';
import type { Panel } from '../../../ui/panel';
import type { MatchMode } from '../modes/match';
import type { Positions } from '../rules/layout';
import { winnerOf, type Side } from '../rules/match';
import './billiards.css';
import { GuideSection, ReplayButton, replayNotice, SHOT_KEYS, ShotList } from './shared';

const RULES = [
  say('billiards.matchRuleShoot'),
  say('billiards.matchRuleAgain'),
  say('billiards.matchRuleWin'),
];

const OPPONENTS = ['friend', 'weak', 'fair', 'strong'] as const;

const SIDES = ['blue', 'yellow'] as const;

/** Against a robot, the player is blue. */
const victoryOf = (winner: Side, { opponent }: MatchMode['session']['state']) =>
  opponent === 'friend'
    ? say('billiards.wins', { side: say(`billiards.${winner}`) })
    : say(winner === 'blue' ? 'challenge.won' : 'billiards.robotWins');

const sunkOf = (turtles: Positions, side: Side) =>
  turtles.filter(({ coat, sunk }) => coat === side && sunk).length;

function scoreOf({ play }: MatchMode, side: Side): string {
  const { turtles } = play.simulation;
  return `${sunkOf(turtles, side)}/${turtles.filter(({ coat }) => coat === side).length}`;
}

function status({ session, play }: MatchMode): Notice {
  const { turn, opponent } = session.state;
  const winner = session.result && winnerOf(session.state);
  if (winner)
    return {
      kind: session.result.isWon ? 'win' : 'loss',
      text: victoryOf(winner, session.state),
      action: { label: say('billiards.rematch'), run: () => session.next() },
    };
  if (play.isRolling.value) return tip(say('billiards.rolling'));
  if (opponent === 'friend')
    return tip(say('billiards.toPlay', { side: say(`billiards.${turn}`) }));
  return tip(turn === 'yellow' ? say('billiards.computerAims') : say('billiards.yourTurn'));
}

export const matchPanel: Panel<MatchMode> = {
  status: (mode) => replayNotice(mode.play) ?? status(mode),
  result({ session: { state } }) {
    const winner = winnerOf(state) ?? state.turn;
    return {
      title: victoryOf(winner, state),
      figure: {
        value: SIDES.map((side) => sunkOf(state.positions, side)).join(' : '),
        unit: say('billiards.turtlesIn'),
      },
      figures: [['shots', say('billiards.shots'), numeral(state.turns.length)]],
    };
  },
  Setup: ({ mode }) => (
    <div class="dock setup">
      <span aria-hidden="true">{t(say('billiards.against'))}</span>
      <Choice
        label={say('billiards.against')}
        value={mode.session.state.opponent}
        options={OPPONENTS.map((each) => [each, say(`billiards.opponent.${each}`)] as const)}
        onChange={mode.setOpponent}
      />
    </div>
  ),
  Score: ({ mode }) => (
    <>
      {SIDES.map((side) => (
        <Stat key={side} name={side} label={say(`billiards.${side}`)} value={scoreOf(mode, side)} />
      ))}
    </>
  ),
  Actions: ({ mode }) => (
    <>
      <ReplayButton play={mode.play} />
      <IconButton
        label={say('common.newGame')}
        icon="again"
        onClick={() => void mode.session.beginFresh()}
      />
    </>
  ),
  Options: ({ mode }) => (
    <>
      <Section title={say('mode.name.match')}>
        {RULES.map((rule, index) => (
          <Note key={index} text={rule} />
        ))}
      </Section>
      <GuideSection play={mode.play} />
      <ShotList play={mode.play} />
    </>
  ),
  help: () => ({ rules: RULES, keys: [...SHOT_KEYS, ['N', say('common.newGame')]] }),
};
