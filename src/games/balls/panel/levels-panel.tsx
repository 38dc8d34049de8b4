import { numeral, say, sentences, type Phrase } from '../../../core/language/phrase';
import { t } from '../../../platform/language';
import { verdictOf } from '../../../session/records/verdicts';
import { useMapOnArrival } from '../../../ui/back-to-map';
import { Button, IconButton } from '../../../ui/buttons';
import { OpenButtons } from '../../../ui/files';
import { Icon } from '../../../ui/icons';
import { Section } from '../../../ui/layout';
import { howTo, quiet, type Notice } from '../../../ui/notice';
import type { Panel, ResultDetails } from '../../../ui/panel';
import { RecordsTable } from '../../../ui/records';
import { Stars } from '../../../ui/stars';
import type { LevelsMode } from '../modes/levels';
import { levelOf, LEVELS } from '../rules/levels/levels';
import type { Feature } from '../rules/levels/maps';
import { PICKUP_LETTERS } from '../rules/levels/pickups';
import type { Round } from '../rules/levels/round';
import { goalsMet } from '../rules/levels/rules';
import {
  DirectionChoice,
  FENCE_KEYS,
  Figures,
  filledOf,
  gestureTip,
  Pause,
  statusInPlay,
} from './fence-parts';
import './fence.css';
import { showMap } from './level-map';

const FEATURES = [
  'pen',
  'gem',
  'heart',
  'snail',
  'bolt',
  'heavy',
  'quick',
  'splitter',
  'chewer',
] as const;

/** Whether the player has done what a feature's tip is about. For a ball or a pillar, that is half of the level. */
function hasMet(round: Round, feature: Feature): boolean {
  const { pickups, goal } = levelOf(round);
  if (feature === 'pen') return round.penned.length > 0;
  if (feature in PICKUP_LETTERS)
    return round.taken.some((index) => pickups[index].name === feature);
  return round.peak >= goal / 2;
}

function tipFor(round: Round): Notice {
  const { shows, goal, target } = levelOf(round);
  if (round.swiftWalls > 0) return quiet(say('balls.swiftWallsLeft', { count: round.swiftWalls }));
  if (shows === 'swipe') return gestureTip(round, goal);
  if (shows) return howTo(`balls.${shows}`, say(`balls.novelty.${shows}`), hasMet(round, shows));
  return quiet(say('balls.levelGoals', { goal, target }));
}

/** Explains each star that a cleared level has missed. */
function missedStars(round: Round): Phrase[] {
  const { target } = levelOf(round);
  const [hasAllLives, hasTarget] = goalsMet(round);
  return [
    ...(hasAllLives ? [] : [say('balls.missedStarLives')]),
    ...(hasTarget ? [] : [say('balls.missedStarScore', { target })]),
  ];
}

function status(mode: LevelsMode): Notice {
  const { session } = mode;
  const { result, state } = session;
  const { number, score } = session.state;
  if (!result || session.replay.value) return statusInPlay(mode, tipFor(state));
  if (!result.isWon)
    return {
      kind: 'loss',
      text: say('balls.fenceOver', { score, level: number }),
      action: { label: say('common.retry'), run: () => void mode.session.retry() },
    };
  const cleared = say('balls.levelStarsWon', { level: number, stars: mode.stars });
  return {
    kind: 'win',
    text: sentences(cleared, ...verdictOf(result)),
    action:
      number === LEVELS.length
        ? { label: say('balls.allLevels'), run: () => showMap(mode) }
        : { label: say('common.nextLevel'), run: () => session.next() },
  };
}

function resultOf(mode: LevelsMode): ResultDetails {
  const { result, state } = mode.session;
  const figures: ResultDetails['figures'] = [
    ['final-filled', say('balls.filled'), filledOf(state)],
    ['final-penned', say('balls.penned'), numeral(state.penned.length)],
    [
      'final-pickups',
      say('balls.pickups'),
      `${state.taken.length}/${levelOf(state).pickups.length}`,
    ],
  ];
  if (!result?.isWon) return { title: say('balls.noLives'), stars: 0, figures };
  const { stars } = mode;
  return {
    title: say('balls.levelCleared', { level: state.number }),
    stars,
    remarks: [...missedStars(state), ...verdictOf(result)],
    otherStep:
      stars < 3 ? { label: say('common.retry'), run: () => void mode.session.retry() } : undefined,
    figures,
  };
}

function Options({ mode }: { mode: LevelsMode }) {
  const { setup } = mode.session.game;
  const { goal, target } = levelOf(setup);
  const goals = [
    say('balls.starFill', { goal }),
    say('balls.starLives'),
    say('balls.starScore', { target }),
  ];
  return (
    <>
      <Section title={say('balls.stars')}>
        {goals.map((text, index) => (
          <p key={index} class="star-goal">
            <Icon name="star" /> {t(text)}
          </p>
        ))}
      </Section>
      <DirectionChoice mode={mode} />
      <RecordsTable
        rows={[
          ['stars', say('balls.stars'), mode.campaign.starsText()],
          ['best-score', say('balls.bestOnLevel'), mode.bestScoreOn(setup)],
        ]}
      />
    </>
  );
}

function Score({ mode }: { mode: LevelsMode }) {
  useMapOnArrival(() => showMap(mode));
  return <Figures mode={mode} level={mode.shown.number} />;
}

export const levelsPanel: Panel<LevelsMode> = {
  status,
  result: resultOf,
  Score,
  Setup({ mode }) {
    const level = levelOf(mode.shown);
    const { number } = level;
    return (
      <div class="dock setup level-choice">
        <Button
          label={say('balls.levelOf', { number, all: LEVELS.length })}
          icon="down"
          onClick={() => showMap(mode)}
        />
        <Stars stars={mode.campaign.starsOn(level)} />
      </div>
    );
  },
  Actions: ({ mode }) => (
    <>
      <Pause mode={mode} />
      <IconButton
        label={say('common.retry')}
        icon="again"
        onClick={() => void mode.session.retry()}
      />
    </>
  ),
  Options,
  Files: () => <OpenButtons />,
  shortcuts: (mode) => ({ m: () => showMap(mode) }),
  help: () => ({
    rules: [
      say('balls.ruleFenceGrow'),
      say('balls.ruleLevels'),
      ...FEATURES.map((feature) => say(`balls.novelty.${feature}`)),
    ],
    keys: [...FENCE_KEYS, ['M', say('balls.allLevels')]],
  }),
};
