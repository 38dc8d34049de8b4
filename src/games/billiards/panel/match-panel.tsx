import { say } from '../../../core/phrase';
import { IconButton } from '../../../ui/buttons';
import { Select } from '../../../ui/fields';
import { Note, Section, Stat } from '../../../ui/layout';
import { tip, type Notice } from '../../../ui/notice';
import type { Panel } from '../../../ui/panel';
import type { MatchMode } from '../modes/match';
import { leftOf, winnerOf, type Side } from '../rules/match';
import { GuideSection, ReplayButton, replayNotice, SHOT_KEYS, ShotList } from './shared';
import './billiards.css';

const RULES = [
  say('billiards.matchRuleShoot'),
  say('billiards.matchRuleAgain'),
  say('billiards.matchRuleWin'),
];

function sunkOf({ play }: MatchMode, side: Side): string {
  const own = play.simulation.turtles.filter(({ coat }) => coat === side);
  return `${own.length - leftOf(own, side)}/${own.length}`;
}

function status({ session, play }: MatchMode): Notice {
  const { turn, opponent } = session.state;
  const winner = session.result && winnerOf(session.state);
  if (winner)
    return {
      kind: session.result.isWon ? 'win' : 'loss',
      text: say('billiards.wins', { side: say(`billiards.${winner}`) }),
      action: { label: say('common.playAgain'), run: () => session.next() },
    };
  if (play.isRolling.value) return tip(say('billiards.rolling'));
  if (opponent === 'friend')
    return tip(say('billiards.toPlay', { side: say(`billiards.${turn}`) }));
  return tip(turn === 'yellow' ? say('billiards.computerAims') : say('billiards.yourTurn'));
}

export const matchPanel: Panel<MatchMode> = {
  status: (mode) => replayNotice(mode.play) ?? status(mode),
  Score: ({ mode }) => (
    <>
      {(['blue', 'yellow'] as const).map((side) => (
        <Stat key={side} name={side} label={say(`billiards.${side}`)} value={sunkOf(mode, side)} />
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
      <Section title={say('billiards.match')}>
        {RULES.map((rule, index) => (
          <Note key={index} text={rule} />
        ))}
        <Select
          label={say('billiards.yellowIs')}
          value={mode.session.state.opponent}
          options={(['friend', 'weak', 'fair', 'strong'] as const).map(
            (each) => [each, say(`billiards.opponent.${each}`)] as const,
          )}
          onChange={mode.setOpponent}
        />
      </Section>
      <GuideSection play={mode.play} />
      <ShotList play={mode.play} />
    </>
  ),
  help: () => ({ rules: RULES, keys: [...SHOT_KEYS, ['N', say('common.newGame')]] }),
};
