import { range } from '../../../core/geometry';
import {
  joined,
  listOf,
  numeral,
  say,
  sentences,
  type Phrase,
} from '../../../core/language/phrase';
import { Busy } from '../../../ui/busy';
import { Button, IconButton } from '../../../ui/buttons';
import { openDialog } from '../../../ui/dialog';
import { Card, Note, Section, Stat } from '../../../ui/layout';
import { quiet, type Notice } from '../../../ui/notice';
import type { Panel, ResultDetails } from '../../../ui/panel';
import type { GolfMode } from '../modes/golf';
import {
  cardOf,
  holeIndexOf,
  holeOf,
  HOLES,
  holeScoreOf,
  leadersOf,
  playerOf,
  playersIn,
  roundOf,
  shotLimitOf,
  type Golf,
} from '../rules/golf/golf';
import { phaseOf, shellsLeft, shotsTaken } from '../rules/round/round';
import { GolfChoices, showCourses } from './golf-setup';
import { Scorecard, toParText } from './scorecard';
import {
  GuideSection,
  ideaTip,
  ITEM_RULES,
  pullTip,
  replayNotice,
  SHOT_KEYS,
} from './shot-controls';

const showCard = (mode: GolfMode) =>
  openDialog(say('billiards.golf.scorecard'), () => <Scorecard mode={mode} />);

/** The title after a hole. A solo player gets the golfer's word for their score, such as "birdie". */
function holeTitle(golf: Golf): Phrase {
  const number = holeIndexOf(golf) + 1;
  const score = holeScoreOf(golf, holeIndexOf(golf), 0) ?? 0;
  const over = score - holeOf(golf).par;
  if (playersIn(golf) > 1) return say('billiards.golf.afterHole', { number });
  if (phaseOf(roundOf(golf, 0)) !== 'solved') return say('billiards.golf.outOfShots');
  if (score === 1) return say('billiards.holeInOne');
  if (over < 0) return say(over === -1 ? 'billiards.golf.birdie' : 'billiards.golf.eagle');
  return over === 0 ? say('billiards.golf.onPar') : say('billiards.golf.overBy', { over });
}

/** Explains why a score on this hole differs from the number of shots. */
function holeRemarks(mode: GolfMode): Phrase[] {
  const golf = mode.seen.value;
  const rounds = range(playersIn(golf)).map((player) => roundOf(golf, player));
  const isOut = rounds.some((round) => phaseOf(round) !== 'solved');
  const missesShells = rounds.some((round) => phaseOf(round) === 'solved' && shellsLeft(round) > 0);
  return [
    ...(isOut ? [say('billiards.golf.limitScores', { score: shotLimitOf(holeOf(golf)) + 1 })] : []),
    ...(missesShells ? [say('billiards.golf.shellsCost')] : []),
  ];
}

const standingOf = (mode: GolfMode, player: number) => {
  const { total, toPar } = cardOf(mode.seen.value, player);
  return say('billiards.golf.standing', {
    name: mode.nameOf(player),
    total,
    toPar: toParText(toPar),
  });
};

function winnersOf(mode: GolfMode): Phrase {
  const golf = mode.session.state;
  const leaders = leadersOf(mode.session.state);
  const { toPar } = cardOf(golf, 0);
  if (playersIn(golf) === 1)
    return toPar === 0
      ? say('billiards.golf.onPar')
      : say(toPar < 0 ? 'billiards.golf.underBy' : 'billiards.golf.overBy', {
          over: Math.abs(toPar),
        });
  return leaders.length === 1
    ? say('billiards.wins', { side: mode.nameOf(leaders[0]) })
    : say('billiards.golf.shared', { names: listOf(leaders.map((leader) => mode.nameOf(leader))) });
}

function status(mode: GolfMode): Notice {
  const golf = mode.seen.value;
  const player = playerOf(golf);
  if (mode.session.result)
    return {
      kind: 'win',
      text: sentences(say('billiards.golf.roundOver'), winnersOf(mode)),
      action: { label: say('common.playAgain'), run: () => mode.session.next() },
    };
  // Several players must see whose turn it is. Their status keeps its row during a shot, so that the table stays put.
  const kind = playersIn(golf) > 1 ? 'info' : 'quiet';
  if (mode.play.isRolling.value && kind === 'info') return { kind, text: say('billiards.rolling') };
  if (player === undefined)
    return {
      kind,
      text: joined(
        leadersOf(golf).map((leader) => standingOf(mode, leader)),
        ', ',
      ),
    };
  const shot = shotsTaken(roundOf(golf, player)) + 1;
  const limit = shotLimitOf(holeOf(golf));
  const count = say('billiards.golf.shotOf', { shot, limit });
  if (playersIn(golf) > 1)
    return {
      kind,
      text: sentences(say('billiards.golf.toPlay', { name: mode.nameOf(player) }), count),
    };
  const isRolling = mode.play.isRolling.value;
  if (shot === 1 && holeIndexOf(golf) === 0) return pullTip(isRolling);
  const hasShells = shot === 1 && shellsLeft(roundOf(golf, 0)) > 0;
  return hasShells ? ideaTip('shell', isRolling) : quiet(count);
}

function resultOf(mode: GolfMode): ResultDetails {
  const golf = mode.session.state;
  const ranking = range(playersIn(golf))
    .map((player) => ({ player, ...cardOf(golf, player) }))
    .sort((a, b) => a.total - b.total);
  const [{ total, toPar }] = ranking;
  return {
    title: winnersOf(mode),
    figure: { value: numeral(total), unit: say('result.unit.shots', { count: total }) },
    remarks:
      ranking.length === 1
        ? [say('billiards.atPar', { par: total - toPar })]
        : ranking.map(({ player }) => standingOf(mode, player)),
    otherStep: { label: say('billiards.golf.courses'), run: () => showCourses(mode) },
  };
}

function Overlay({ mode }: { mode: GolfMode }) {
  const golf = mode.seen.value;
  const isBetweenHoles =
    playerOf(golf) === undefined && !mode.session.isOver && !mode.session.replay.value;
  if (!isBetweenHoles || mode.work.progress.value !== undefined) return <Busy work={mode.work} />;
  return (
    <div class="between-holes">
      <Card title={holeTitle(golf)}>
        <Scorecard mode={mode} />
        {holeRemarks(mode).map((remark, index) => (
          <Note key={index} text={remark} />
        ))}
        <Button label={say('billiards.golf.nextHole')} primary onClick={() => mode.goOn()} />
      </Card>
    </div>
  );
}

function Score({ mode }: { mode: GolfMode }) {
  const golf = mode.seen.value;
  const player = mode.player;
  const shots = shotsTaken(roundOf(golf, player)) + Number(mode.play.isRolling.value);
  return (
    <>
      <Stat
        name="shots"
        label={say('billiards.shots')}
        value={`${shots}/${shotLimitOf(holeOf(golf))}`}
      />
      <Stat name="par" label={say('billiards.par')} value={holeOf(golf).par} />
      <Stat
        name="hole"
        label={say('billiards.golf.hole')}
        value={`${holeIndexOf(golf) + 1}/${HOLES}`}
      />
      <Stat
        name="total"
        label={say('billiards.golf.total')}
        value={toParText(cardOf(golf, player).toPar)}
      />
    </>
  );
}

export const golfPanel: Panel<GolfMode> = {
  status: (mode) => replayNotice(mode.play) ?? status(mode),
  result: resultOf,
  Setup: GolfChoices,
  Score,
  Overlay,
  shortcuts: (mode) => ({ c: () => showCard(mode), m: () => showCourses(mode) }),
  Actions: ({ mode }) => (
    <IconButton
      label={say('common.newGame')}
      icon="again"
      onClick={() => void mode.session.beginFresh()}
    />
  ),
  Dock: ({ mode }) => (
    <div class="dock">
      <Button
        label={say('common.hint')}
        icon="hint"
        disabled={mode.play.isRolling.value || playerOf(mode.seen.value) === undefined}
        onClick={() => void mode.showHint()}
      />
      <IconButton
        label={say('billiards.golf.scorecard')}
        icon="cup"
        onClick={() => showCard(mode)}
      />
      <IconButton
        label={say('billiards.slowReplay')}
        icon="slow"
        disabled={!mode.play.hasShots || mode.play.isRolling.value}
        onClick={() => mode.watchLastShot()}
      />
    </div>
  ),
  Options: ({ mode }) => (
    <>
      <Section title={say('billiards.golf.scorecard')}>
        <Scorecard mode={mode} />
      </Section>
      <GuideSection play={mode.play} />
    </>
  ),
  help: () => ({
    rules: [
      say('billiards.rulePull'),
      say('billiards.golf.rule'),
      say('billiards.golf.ruleLimit'),
      ...ITEM_RULES.slice(0, -1),
    ],
    keys: [
      ...SHOT_KEYS,
      ['H', say('common.hint')],
      ['C', say('billiards.golf.scorecard')],
      ['M', say('billiards.golf.courses')],
      ['N', say('common.newGame')],
    ],
  }),
};
