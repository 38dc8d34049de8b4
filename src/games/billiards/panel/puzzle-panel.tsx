import { say, sentences, verbatim, type Phrase } from '../../../core/language/phrase';
import { t } from '../../../platform/language';
import { Busy } from '../../../ui/busy';
import { Button, IconButton, OtherModeButton } from '../../../ui/buttons';
import { dailyLabel } from '../../../ui/daily-label';
import { Stat } from '../../../ui/layout';
import { quiet, tip, type Notice } from '../../../ui/notice';
import type { Panel, ResultDetails } from '../../../ui/panel';
import { RecordsTable } from '../../../ui/records';
import { Stars } from '../../../ui/stars';
import type { PuzzleMode } from '../modes/puzzle';
import { PUZZLES } from '../rules/puzzles/puzzles';
import { difficultyOf } from '../rules/puzzles/setup';
import { takeBack } from '../rules/round/past';
import { scoreOf, shellsLeft } from '../rules/round/round';
import './billiards.css';
import { showMap } from './puzzle-map';
import {
  GuideSection,
  ideaTip,
  ITEM_RULES,
  pullTip,
  ReplayButton,
  replayNotice,
  ShellCount,
  SHOT_KEYS,
  ShotList,
} from './shot-controls';

function titleOf(mode: PuzzleMode): Phrase {
  const number = mode.number;
  const { name } = mode.facts;
  const difficulty = difficultyOf(mode.setup);
  if (number) return say('billiards.tableOf', { number, all: PUZZLES.length });
  if (difficulty)
    return say('billiards.freshOf', { difficulty: say(`billiards.difficulty.${difficulty}`) });
  return name ? verbatim(name) : say('billiards.allTables');
}

function editCopy(mode: PuzzleMode): void {
  const { number, facts } = mode;
  mode.editCopy(facts.name ?? (number ? t(say('billiards.tableNumber', { number })) : ''));
}

/** The stars and the score of a solved table, with the reasons for any stars that were lost. */
function verdictOn({ campaign, session: { game, state, attempt } }: PuzzleMode) {
  const stars = campaign.starsFor(game, attempt);
  const left = shellsLeft(state);
  const reasons = [
    ...(left > 0 ? [say('billiards.shellsMissed', { count: left })] : []),
    ...(stars < campaign.starsFor(game, {}) ? [say('billiards.starsWithHelp')] : []),
  ];
  return { stars, reasons, shots: scoreOf(state) };
}

function status(mode: PuzzleMode): Notice {
  const { result } = mode.session;
  const { idea, par, name } = mode.facts;
  const hasShot = mode.session.state.shots > 0;
  if (!result && name !== undefined && !par)
    return (hasShot ? quiet : tip)(say('billiards.unproved'));
  if (!result) return !idea || idea === 'pull' ? pullTip(hasShot) : ideaTip(idea, hasShot);
  if (!result.isWon)
    return {
      kind: 'loss',
      text: say('billiards.stuck'),
      action: { label: say('billiards.retry'), run: () => void mode.session.retry() },
    };
  const action =
    mode.number === PUZZLES.length
      ? { label: say('billiards.allTables'), run: () => showMap(mode) }
      : { label: say('billiards.nextTable'), run: () => mode.next() };
  const { stars, reasons, shots } = verdictOn(mode);
  const done = par
    ? say('billiards.solved', { shots, par, stars })
    : say('billiards.trialDone', { shots });
  return { kind: 'win', text: sentences(done, ...reasons), action };
}

function parRemark(shots: number, par?: number): Phrase {
  if (!par) return say('billiards.beatSolver');
  return shots > par
    ? say('billiards.overPar', { par, over: shots - par })
    : say('billiards.atPar', { par });
}

function resultOf(mode: PuzzleMode): ResultDetails {
  if (!mode.session.result?.isWon)
    return {
      title: say('billiards.stuckTitle'),
      remarks: [say('billiards.stuck')],
      otherStep: { label: say('result.takeBack'), run: () => mode.session.history.undo() },
    };
  const { stars, reasons, shots } = verdictOn(mode);
  return {
    title: shots === 1 ? say('billiards.holeInOne') : say('billiards.allIn'),
    stars,
    remarks: [parRemark(shots, mode.facts.par), ...reasons],
    otherStep:
      stars < 3 ? { label: say('common.retry'), run: () => void mode.session.retry() } : undefined,
  };
}

function TableChoice({ mode }: { mode: PuzzleMode }) {
  const { setup, campaign } = mode;
  return (
    <div class="dock setup table-choice">
      <Button label={titleOf(mode)} icon="down" onClick={() => showMap(mode)} />
      {!mode.play.isRolling.value && !difficultyOf(setup) && (
        <Stars stars={campaign.starsOn(setup)} />
      )}
      {mode.facts.name !== undefined && (
        <OtherModeButton
          label={say('billiards.editACopy')}
          icon="pencil"
          onClick={() => editCopy(mode)}
        />
      )}
    </div>
  );
}

function Score({ mode }: { mode: PuzzleMode }) {
  const { state, attempt } = mode.session;
  // A penalty is not counted until the player has seen it happen.
  const { penalties } = mode.play.isRolling.value ? takeBack(state) : state;
  const table = mode.number || (attempt.origin.kind === 'daily' && dailyLabel(attempt));
  return (
    <>
      <Stat name="shots" label={say('billiards.shots')} value={state.shots + penalties} />
      <Stat name="par" label={say('billiards.par')} value={mode.facts.par ?? '–'} />
      <ShellCount play={mode.play} />
      {table && <Stat name="table" label={say('billiards.table')} value={table} />}
    </>
  );
}

export const puzzlePanel: Panel<PuzzleMode> = {
  status: (mode) => replayNotice(mode.play) ?? status(mode),
  result: resultOf,
  Setup: TableChoice,
  shortcuts: (mode) => ({ m: () => showMap(mode) }),
  Score,
  Overlay: ({ mode }) => <Busy work={mode.work} />,
  Actions: ({ mode }) => (
    <IconButton
      label={say('billiards.retry')}
      icon="again"
      onClick={() => void mode.session.retry()}
    />
  ),
  Dock: ({ mode }) => (
    <div class="dock">
      <Button
        label={say('common.undo')}
        icon="undo"
        disabled={!mode.session.history.canUndo}
        onClick={() => mode.session.history.undo()}
      />
      <Button
        label={say('common.hint')}
        icon="hint"
        disabled={mode.play.isRolling.value || mode.session.result?.isWon}
        onClick={() => void mode.showHint()}
      />
      <ReplayButton play={mode.play} />
    </div>
  ),
  Options: ({ mode }) => (
    <>
      <RecordsTable
        rows={[
          ['stars', say('billiards.stars'), mode.campaign.starsText()],
          ['fewest', say('billiards.fewestShots'), mode.campaign.bests.of(mode.setup.id)?.shots],
        ]}
      >
        <OtherModeButton
          label={say('billiards.editCopy')}
          icon="pencil"
          onClick={() => editCopy(mode)}
        />
      </RecordsTable>
      <GuideSection play={mode.play} />
      <ShotList play={mode.play} />
    </>
  ),
  help: () => ({
    rules: [
      say('billiards.rulePull'),
      say('billiards.rulePuzzles'),
      say('billiards.rulePullAnywhere'),
      ...ITEM_RULES,
    ],
    keys: [
      ...SHOT_KEYS,
      ['Z', say('common.undo')],
      ['R', say('billiards.retry')],
      ['H', say('common.hint')],
      ['M', say('billiards.allTables')],
    ],
  }),
};
