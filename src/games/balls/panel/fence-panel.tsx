import { numeral, say, sentences } from '../../../core/language/phrase';
import { verdictOf } from '../../../session/records/verdicts';
import { IconButton } from '../../../ui/buttons';
import { OpenButtons } from '../../../ui/files';
import { Section, Stat } from '../../../ui/layout';
import type { Notice } from '../../../ui/notice';
import type { Panel } from '../../../ui/panel';
import type { FenceMode } from '../modes/fence';
import { GOAL_PERCENT } from '../rules/fence/fence';
import {
  DirectionDock,
  FENCING_KEYS,
  Figures,
  filledOf,
  gestureTip,
  GoalBar,
  Pause,
  statusInPlay,
} from './fencing';

function status(mode: FenceMode): Notice {
  const { session } = mode;
  const { result } = session;
  const { level, score } = session.state;
  if (!result || session.replay.value) return statusInPlay(mode, gestureTip(GOAL_PERCENT));
  const text = result.isWon
    ? say('balls.levelCleared', { level })
    : say('balls.fenceOver', { score, level });
  return {
    kind: result.isWon ? 'win' : 'loss',
    text: sentences(text, ...verdictOf(result)),
    action: {
      label: session.goesOn ? say('common.nextLevel') : say('common.playAgain'),
      run: () => session.next(),
    },
  };
}

export const fencePanel: Panel<FenceMode> = {
  status,
  result: ({ session: { result, state } }) => ({
    title: result?.isWon
      ? say('balls.levelCleared', { level: state.level })
      : say('result.gameOver'),
    figures: [
      ['final-level', say('common.level'), numeral(state.level)],
      ['final-filled', say('balls.filled'), filledOf(state)],
    ],
  }),
  Score: ({ mode }) => <Figures mode={mode} level={mode.shown.level} />,
  Setup: ({ mode }) => (
    <div class="dock setup">
      <GoalBar mode={mode} goal={GOAL_PERCENT} />
    </div>
  ),
  Actions: ({ mode }) => (
    <>
      <Pause mode={mode} />
      <IconButton
        label={say('common.newGame')}
        icon="again"
        onClick={() => void mode.session.beginFresh()}
      />
    </>
  ),
  Dock: DirectionDock,
  Options: ({ mode }) => (
    <Section title={say('common.records')}>
      <Stat name="best-score" label={say('common.score')} value={mode.records.value.score} />
      <Stat name="best-level" label={say('common.level')} value={mode.records.value.level} />
    </Section>
  ),
  Files: () => <OpenButtons />,
  help: () => ({
    rules: [say('balls.ruleFenceGrow'), say('balls.ruleFenceFill')],
    keys: FENCING_KEYS,
  }),
};
