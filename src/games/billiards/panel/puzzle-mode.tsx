import { dailyResult } from '../../../core/days';
import { say, sentences } from '../../../core/phrase';
import { t } from '../../../platform/language';
import { Button, IconButton } from '../../../ui/buttons';
import { mayReplace, openDialog } from '../../../ui/dialog';
import { Section, Stat } from '../../../ui/layout';
import type { Mode } from '../../../ui/mode';
import { tip, type Notice } from '../../../ui/notice';
import { bestText, starsText } from '../rules/menu-records';
import { dailyId, puzzleOf, PUZZLES, type Puzzle } from '../rules/puzzles';
import { shotsTaken, starsFor } from '../rules/round';
import { drawLesson } from '../scene/lesson';
import { PlayScene } from '../scene/play-scene';
import { handOver } from './handover';
import { LevelMap, Stars } from './level-map';
import { PuzzleSession } from './puzzle-session';
import { GuideSection, pullTip, ReplayButton, replayNotice, SHOT_KEYS, ShotList } from './shared';
import './billiards.css';

const session = new PuzzleSession();
const { play, game } = session;

const starsOf = ({ id }: Puzzle) => session.progress.value[id]?.stars ?? 0;
const isUnderWay = () => game.value.turns.length > 0 && session.phase.value === 'playing';
const retry = () => session.open(session.puzzle);
async function switchTo(puzzle: Puzzle): Promise<void> {
  if (await mayReplace(isUnderWay())) session.open(puzzle);
}

const showMap = () =>
  openDialog(say('billiards.allTables'), () => (
    <LevelMap
      current={game.value.id}
      starsOf={starsOf}
      onPick={(puzzle) => void switchTo(puzzle)}
    />
  ));

function status(): Notice {
  const { idea, par } = session.puzzle;
  const shots = shotsTaken(game.value);
  if (session.phase.value === 'stuck')
    return {
      kind: 'loss',
      text: say('billiards.stuck'),
      action: { label: say('billiards.retry'), run: retry },
    };
  if (session.phase.value === 'playing')
    return idea === 'pull' ? pullTip() : tip(say(`billiards.idea.${idea}`));
  const isLast = !session.isDaily && session.index.value === PUZZLES.length - 1;
  const action = isLast
    ? { label: say('billiards.allTables'), run: showMap }
    : { label: say('billiards.nextTable'), run: () => session.next() };
  const stars = starsFor(shots, par, game.value.helped);
  const why = stars < starsFor(shots, par, false) ? [say('billiards.starsWithHelp')] : [];
  return {
    kind: 'win',
    text: sentences(say('billiards.solved', { shots, par, stars }), ...why),
    action,
  };
}

function scene(): PlayScene {
  const since = performance.now();
  return new PlayScene(play, {
    shortcuts: () => ({
      z: () => session.undo(),
      'Ctrl+z': () => session.undo(),
      r: retry,
      h: () => session.hint(),
      m: showMap,
      w: () => play.watchTurn(-1),
      ...(session.phase.value !== 'playing' && { Enter: () => status().action?.run() }),
    }),
    draw(stage, layer, view, isAiming) {
      const isNew =
        session.index.value === 0 && game.value.turns.length === 0 && starsOf(PUZZLES[0]) === 0;
      if (isNew && !isAiming) drawLesson(stage, layer, view, game.value.lie[0], since);
    },
    wonAt: () => (session.phase.value === 'solved' ? play.restedAt : -Infinity),
  });
}

export const mode: Mode = {
  scene,
  status: () => replayNotice(play) ?? status(),
  Score: () => (
    <>
      <Stat
        name="table"
        label={say('billiards.table')}
        value={session.isDaily ? t(say('common.today')) : session.index.value + 1}
      />
      <Stat
        name="shots"
        label={say('billiards.shots')}
        value={
          shotsTaken(game.value) -
          (play.isRolling.value ? (game.value.turns.at(-1)?.penalties ?? 0) : 0)
        }
      />
      <Stat name="par" label={say('billiards.par')} value={session.puzzle.par} />
    </>
  ),
  Actions: () => <IconButton label={say('billiards.retry')} icon="again" onClick={retry} />,
  Dock: () => (
    <div class="dock">
      <IconButton
        label={say('common.undo')}
        icon="undo"
        disabled={game.value.turns.length === 0}
        onClick={() => session.undo()}
      />
      <IconButton
        label={say('common.hint')}
        icon="hint"
        disabled={session.phase.value === 'solved'}
        onClick={() => session.hint()}
      />
      <ReplayButton play={play} />
      <Button label={say('billiards.allTables')} onClick={showMap} />
      {!play.isRolling.value && <Stars stars={starsOf(session.puzzle)} />}
    </div>
  ),
  Panel: () => (
    <>
      <Section title={say('common.records')}>
        <Stat
          name="stars"
          label={say('billiards.stars')}
          value={starsText(session.progress.value)}
        />
        <Stat
          name="fewest"
          label={say('billiards.fewestShots')}
          value={session.progress.value[game.value.id]?.shots ?? '–'}
        />
        <Button
          label={say('billiards.editCopy')}
          icon="pencil"
          onClick={() => handOver('editor', game.value.layout)}
        />
      </Section>
      <GuideSection />
      <ShotList play={play} />
    </>
  ),
  standing: () => ({
    underWay: isUnderWay(),
    best: bestText(session.progress.value),
  }),
  daily: {
    begin: (day) => switchTo(puzzleOf(dailyId(day))),
    isInPlay: (day) => game.value.id === dailyId(day),
    result: () =>
      session.phase.value === 'solved'
        ? dailyResult(`${shotsTaken(game.value)}/${session.puzzle.par}`, game.value.helped)
        : undefined,
  },
  help: {
    rules: [
      say('billiards.rulePull'),
      say('billiards.rulePuzzles'),
      say('billiards.rulePullAnywhere'),
    ],
    keys: () => [
      ...SHOT_KEYS,
      ['Z', say('common.undo')],
      ['R', say('billiards.retry')],
      ['H', say('common.hint')],
      ['M', say('billiards.allTables')],
    ],
  },
};
