import { numeral, say, sentences } from '../../../core/language/phrase';
import { verdictOf } from '../../../session/records/verdicts';
import { backToMap, BackToMap, mapKeyHelp } from '../../../ui/back-to-map';
import { IconButton } from '../../../ui/buttons';
import { OpenButtons } from '../../../ui/files';
import type { Notice } from '../../../ui/notice';
import type { Panel } from '../../../ui/panel';
import { RecordsTable } from '../../../ui/records';
import type { EndlessMode } from '../modes/endless';
import { GOAL_PERCENT } from '../rules/endless/rules';
import {
  DirectionChoice,
  FENCE_KEYS,
  Figures,
  filledOf,
  gestureTip,
  Pause,
  statusInPlay,
} from './fence-parts';

function status(mode: EndlessMode): Notice {
  const { session } = mode;
  const { result } = session;
  const { level, score } = session.state;
  if (!result || session.replay.value)
    return statusInPlay(mode, gestureTip(session.state, GOAL_PERCENT));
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

export const endlessPanel: Panel<EndlessMode> = {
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
  Setup: () => (
    <div class="dock setup">
      <BackToMap game="balls" campaignMode="levels" />
    </div>
  ),
  shortcuts: () => ({ m: () => backToMap('balls', 'levels') }),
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
  Options: ({ mode }) => (
    <>
      <DirectionChoice mode={mode} />
      <RecordsTable
        rows={[
          ['best-score', say('common.score'), mode.best.score],
          ['best-level', say('common.level'), mode.best.level],
        ]}
      />
    </>
  ),
  Files: () => <OpenButtons />,
  help: () => ({
    rules: [say('balls.ruleFenceGrow'), say('balls.ruleFenceFill')],
    keys: [...FENCE_KEYS, ...mapKeyHelp()],
  }),
};
