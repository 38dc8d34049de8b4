import { say, sentences, verbatim, type Phrase } from '../../../core/language/phrase';
import { handOver } from '../../../platform/handover';
import { t } from '../../../platform/language';
import { Busy } from '../../../ui/busy';
import { Button, IconButton } from '../../../ui/buttons';
import { dailyLabel } from '../../../ui/daily-label';
import { openDialog } from '../../../ui/dialog';
import { Section, Stat } from '../../../ui/layout';
import { tip, type Notice } from '../../../ui/notice';
import type { Panel, ResultDetails } from '../../../ui/panel';
import { Stars } from '../../../ui/stars';
import { starsOfGame, type PuzzleMode } from '../modes/puzzle';
import { starsText } from '../rules/menu-records';
import { difficultyOf } from '../rules/puzzles/puzzle-game';
import { PUZZLES } from '../rules/puzzles/puzzles';
import { scoreOf, shellsLeft, shotsTaken } from '../rules/physics/round';
import './billiards.css';
import { LevelMap } from './level-map';
import {
  GuideSection,
  pullTip,
  ReplayButton,
  replayNotice,
  ShellCount,
  SHOT_KEYS,
  ShotList,
  THINGS,
} from './shared';

const showMap = (mode: PuzzleMode) =>
  openDialog(say('billiards.allTables'), () => <LevelMap mode={mode} />);

function titleOf(mode: PuzzleMode): Phrase {
  const number = mode.number();
  const { name } = mode.facts();
  const difficulty = difficultyOf(mode.session.state);
  if (number) return say('billiards.tableOf', { number, all: PUZZLES.length });
  if (difficulty)
    return say('billiards.freshOf', { difficulty: say(`billiards.difficulty.${difficulty}`) });
  return name ? verbatim(name) : say('billiards.allTables');
}

function editCopy(mode: PuzzleMode): void {
  const {
    name = mode.number() ? t(say('billiards.tableNumber', { number: mode.number() })) : '',
    scenery,
  } = mode.facts();
  handOver('billiards', 'editor', { name, scenery, layout: mode.session.state.layout });
}

/** The stars of a table that is done, and what there is to say of them. */
function verdictOn({ session: { state, attempt } }: PuzzleMode) {
  const stars = starsOfGame(state, attempt.help !== undefined);
  const left = shellsLeft(state);
  const reasons = [
    ...(left > 0 ? [say('billiards.shellsMissed', { count: left })] : []),
    ...(stars < starsOfGame(state, false) ? [say('billiards.starsWithHelp')] : []),
  ];
  return { stars, reasons, shots: scoreOf(state) };
}

function status(mode: PuzzleMode): Notice {
  const { result } = mode.session;
  const { idea, par, name } = mode.facts();
  if (!result && name !== undefined && !par) return tip(say('billiards.unproved'));
  if (!result) return !idea || idea === 'pull' ? pullTip() : tip(say(`billiards.idea.${idea}`));
  if (!result.isWon)
    return {
      kind: 'loss',
      text: say('billiards.stuck'),
      action: { label: say('billiards.retry'), run: () => void mode.retry() },
    };
  const action =
    mode.number() === PUZZLES.length
      ? { label: say('billiards.allTables'), run: () => showMap(mode) }
      : { label: say('billiards.nextTable'), run: mode.next };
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
    remarks: [parRemark(shots, mode.facts().par), ...reasons],
    otherStep: stars < 3 ? { label: say('common.retry'), run: () => void mode.retry() } : undefined,
  };
}

function TableChoice({ mode }: { mode: PuzzleMode }) {
  const { state } = mode.session;
  return (
    <div class="dock setup table-choice">
      <Button label={titleOf(mode)} icon="down" onClick={() => showMap(mode)} />
      {!mode.play.isRolling.value && !difficultyOf(state) && <Stars stars={mode.starsOf(state)} />}
      {mode.facts().name !== undefined && (
        <Button label={say('billiards.editACopy')} icon="pencil" onClick={() => editCopy(mode)} />
      )}
    </div>
  );
}

function Score({ mode }: { mode: PuzzleMode }) {
  const { state, attempt } = mode.session;
  const unseen = mode.play.isRolling.value ? (state.turns.at(-1)?.penalties ?? 0) : 0;
  const table = mode.number() || (attempt.origin.kind === 'daily' && dailyLabel(attempt));
  return (
    <>
      {table && <Stat name="table" label={say('billiards.table')} value={table} />}
      <Stat name="shots" label={say('billiards.shots')} value={shotsTaken(state) - unseen} />
      <Stat name="par" label={say('billiards.par')} value={mode.facts().par ?? '–'} />
      <ShellCount play={mode.play} />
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
    <IconButton label={say('billiards.retry')} icon="again" onClick={() => void mode.retry()} />
  ),
  Dock: ({ mode }) => (
    <div class="dock">
      <Button
        label={say('common.undo')}
        icon="undo"
        disabled={mode.session.state.turns.length === 0}
        onClick={() => mode.session.history.undo()}
      />
      <Button
        label={say('common.hint')}
        icon="hint"
        disabled={mode.play.isRolling.value || mode.session.result?.isWon}
        onClick={() => void mode.hint()}
      />
      <ReplayButton play={mode.play} />
    </div>
  ),
  Options: ({ mode }) => (
    <>
      <Section title={say('common.records')}>
        <Stat name="stars" label={say('billiards.stars')} value={starsText(mode.progress.value)} />
        <Stat
          name="fewest"
          label={say('billiards.fewestShots')}
          value={mode.progress.value[mode.session.state.id]?.shots ?? '–'}
        />
        <Button label={say('billiards.editCopy')} icon="pencil" onClick={() => editCopy(mode)} />
      </Section>
      <GuideSection play={mode.play} />
      <ShotList play={mode.play} />
    </>
  ),
  help: () => ({
    rules: [
      say('billiards.rulePull'),
      say('billiards.rulePuzzles'),
      say('billiards.rulePullAnywhere'),
      ...THINGS,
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
