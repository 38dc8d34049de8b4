import { numeral, say, sentences } from '../../../core/language/phrase';
import { Busy } from '../../../ui/busy';
import { IconButton } from '../../../ui/buttons';
import { Note, Section, Stat } from '../../../ui/layout';
import { howTo, quiet, tip, type Notice } from '../../../ui/notice';
import type { Panel } from '../../../ui/panel';
import type { MatchMode } from '../modes/match';
import { otherSide, sunkOf, winnerOf, type Side } from '../rules/match/match';
import './billiards.css';
import { friendOf, LinkDock } from './link-matches';
import { MatchChoices } from './match-setup';
import { GuideSection, ReplayButton, replayNotice, SHOT_KEYS, ShotList } from './shot-controls';

const RULES = [
  say('billiards.matchRuleShoot'),
  say('billiards.matchRuleAgain'),
  say('billiards.matchRuleWin'),
];

const SIDES = ['blue', 'yellow'] as const;

function victoryOf(winner: Side, { session, setup, links }: MatchMode) {
  const own = session.state.ownSide;
  if (!own) return say('billiards.wins', { side: say(`billiards.${winner}`) });
  if (winner === own) return say('challenge.won');
  return setup.link
    ? say('challenge.lost', { name: friendOf(links.current) })
    : say('billiards.robotWins');
}

function scoreOf({ play }: MatchMode, side: Side): string {
  // During a replay, count the turtles on the screen, so that the score does not give the ending away.
  const { turtles } = play.shown;
  return `${sunkOf(turtles, side)}/${turtles.filter(({ coat }) => coat === side).length}`;
}

const rematch = ({ session }: MatchMode) => ({
  label: say('billiards.rematch'),
  run: () => session.next(),
});

function statusAgainstComputer({ session: { state }, play }: MatchMode): Notice {
  if (play.isRolling.value) return quiet(say('billiards.rolling'));
  if (state.turn === 'yellow') return quiet(say('billiards.computerAims'));
  return howTo('billiards.match', say('billiards.yourTurn'), state.shots > 1);
}

function status(mode: MatchMode): Notice {
  const { session, play, links } = mode;
  const { turn } = session.state;
  const { opponent, link } = mode.setup;
  if (links.isCatchingUp)
    return {
      kind: 'info',
      text: say('billiards.link.watching', { name: friendOf(links.current) }),
      action: { label: say('billiards.link.skip'), run: () => session.stopWatching() },
    };
  const replaying = replayNotice(play);
  if (replaying) return replaying;
  const winner = session.result && winnerOf(session.state);
  if (winner)
    return {
      kind: session.result.isWon ? 'win' : 'loss',
      text: sentences(
        victoryOf(winner, mode),
        ...(links.hasTurnToSend ? [say('billiards.link.sendLast')] : []),
      ),
      action: links.hasTurnToSend
        ? { label: say('billiards.link.send'), run: () => links.send() }
        : rematch(mode),
    };
  if (!link && opponent !== 'friend') return statusAgainstComputer(mode);
  // Friends must see whose turn it is. Their status keeps its row during a shot, so that the table stays put.
  if (play.isRolling.value) return tip(say('billiards.rolling'));
  if (link)
    return turn === link.side
      ? tip(say('billiards.link.yourTurn', { side: say(`billiards.${turn}`) }))
      : { kind: 'info', text: say('billiards.link.waiting') };
  return tip(say('billiards.toPlay', { side: say(`billiards.${turn}`) }));
}

export const matchPanel: Panel<MatchMode> = {
  status,
  result(mode) {
    const { state } = mode.session;
    const winner = winnerOf(state) ?? state.turn;
    const first = state.ownSide ?? winner;
    return {
      title: victoryOf(winner, mode),
      otherStep: mode.links.hasTurnToSend ? rematch(mode) : undefined,
      figure: {
        value: [first, otherSide(first)].map((side) => sunkOf(state.positions, side)).join(' : '),
        unit: say('billiards.turtlesIn'),
      },
      figures: [['shots', say('billiards.shots'), numeral(state.shots)]],
    };
  },
  Setup: MatchChoices,
  Dock: LinkDock,
  Overlay: ({ mode }) => <Busy work={mode.links.work} />,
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
  help: () => ({
    rules: [...RULES, say('billiards.link.rule')],
    keys: [...SHOT_KEYS, ['N', say('common.newGame')]],
  }),
};
