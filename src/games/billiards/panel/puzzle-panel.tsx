import { say, sentences } from '../../../core/phrase';
import { handOver } from '../../../platform/handover';
import { Button, IconButton } from '../../../ui/buttons';
import { dailyLabel } from '../../../ui/daily-label';
import { openDialog } from '../../../ui/dialog';
import { Section, Stat } from '../../../ui/layout';
import { tip, type Notice } from '../../../ui/notice';
import type { Panel, ResultDetails } from '../../../ui/panel';
import { Stars } from '../../../ui/stars';
import type { PuzzleMode } from '../modes/puzzle';
import { starsText } from '../rules/menu-records';
import { PUZZLES } from '../rules/puzzles';
import { shotsTaken, starsFor } from '../rules/round';
import './billiards.css';
import { LevelMap } from './level-map';
import { GuideSection, pullTip, ReplayButton, replayNotice, SHOT_KEYS, ShotList } from './shared';

const showMap = (mode: PuzzleMode) =>
  openDialog(say('billiards.allTables'), () => (
    <LevelMap
      current={mode.puzzle().id}
      starsOf={mode.starsOf}
      onPick={(puzzle) => void mode.pick(puzzle)}
    />
  ));

function status(mode: PuzzleMode): Notice {
  const { result, state, attempt } = mode.session;
  const [{ idea, par }, shots] = [mode.puzzle(), shotsTaken(state)];
  if (!result) return idea === 'pull' ? pullTip() : tip(say(`billiards.idea.${idea}`));
  if (!result.isWon)
    return {
      kind: 'loss',
      text: say('billiards.stuck'),
      action: { label: say('billiards.retry'), run: () => void mode.retry() },
    };
  const action =
    mode.number() === PUZZLES.length
      ? { label: say('billiards.allTables'), run: () => showMap(mode) }
      : { label: say('billiards.nextTable'), run: () => mode.session.next() };
  const stars = starsFor(shots, par, attempt.help !== undefined);
  const why = stars < starsFor(shots, par, false) ? [say('billiards.starsWithHelp')] : [];
  return {
    kind: 'win',
    text: sentences(say('billiards.solved', { shots, par, stars }), ...why),
    action,
  };
}

function resultOf(mode: PuzzleMode): ResultDetails {
  const { result, state, attempt } = mode.session;
  if (!result?.isWon)
    return {
      title: say('billiards.stuckTitle'),
      remarks: [say('billiards.stuck')],
      otherStep: { label: say('result.takeBack'), run: () => mode.session.history.undo() },
    };
  const [{ par }, shots] = [mode.puzzle(), shotsTaken(state)];
  const stars = starsFor(shots, par, attempt.help !== undefined);
  const isCapped = stars < starsFor(shots, par, false);
  return {
    title: shots === 1 ? say('billiards.holeInOne') : say('billiards.allIn'),
    stars,
    remarks: [
      shots > par
        ? say('billiards.overPar', { par, over: shots - par })
        : say('billiards.atPar', { par }),
      ...(isCapped ? [say('billiards.starsWithHelp')] : []),
    ],
    otherStep: stars < 3 ? { label: say('common.retry'), run: () => void mode.retry() } : undefined,
  };
}

function TableChoice({ mode }: { mode: PuzzleMode }) {
  const number = mode.number();
  const label = number
    ? say('billiards.tableOf', { number, all: PUZZLES.length })
    : say('billiards.allTables');
  return (
    <div class="dock setup">
      <Button label={label} icon="down" onClick={() => showMap(mode)} />
      {!mode.play.isRolling.value && <Stars stars={mode.starsOf(mode.puzzle())} />}
    </div>
  );
}

export const puzzlePanel: Panel<PuzzleMode> = {
  status: (mode) => replayNotice(mode.play) ?? status(mode),
  result: resultOf,
  Setup: TableChoice,
  shortcuts: (mode) => ({ m: () => showMap(mode) }),
  Score: ({ mode }) => (
    <>
      <Stat
        name="table"
        label={say('billiards.table')}
        value={mode.number() || dailyLabel(mode.session.attempt)}
      />
      <Stat
        name="shots"
        label={say('billiards.shots')}
        value={
          shotsTaken(mode.session.state) -
          (mode.play.isRolling.value ? (mode.session.state.turns.at(-1)?.penalties ?? 0) : 0)
        }
      />
      <Stat name="par" label={say('billiards.par')} value={mode.puzzle().par} />
    </>
  ),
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
        disabled={mode.session.result?.isWon}
        onClick={() => mode.hint()}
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
        <Button
          label={say('billiards.editCopy')}
          icon="pencil"
          onClick={() => handOver('billiards', 'editor', mode.session.state.layout)}
        />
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
