import { withItem } from '../../../core/lists';
import { numeral, sentences } from '../../../core/phrase';
import { IconButton } from '../../../ui/buttons';
import { Select, Switch } from '../../../ui/fields';
import { Note, Section, Stat } from '../../../ui/layout';
import { common } from '../../../ui/messages';
import type { Mode } from '../../../ui/mode';
import { tip, type Notice } from '../../../ui/notice';
import { t } from '../../../ui/translate';
import { MOST_RACERS } from '../rules/formats';
import { say as rules } from '../rules/messages';
import { SEARCH_SHARE } from '../rules/moment';
import { LARGEST_FILE } from '../rules/read';
import { SOLVER_NAMES, SOLVERS, type SolverName } from '../rules/solvers';
import { noWay } from '../rules/write';
import { SolveScene } from '../scene/solve-scene';
import { say, solverNames, solverNotes } from './messages';
import { PlaybackDock, SpeedSlider } from './playback';
import { FilesSection, sharedMaze } from './files';
import { Overlay, SizeStat, VIEW_KEYS } from './frame';
import { onHandover } from './handover';
import { setup } from './setup';
import { SolveSession } from './solve-session';
import { openMaze } from './work';
import './maze.css';

const OPTIONS = SOLVER_NAMES.map((name) => [name, solverNames[name]] as const);

const session = new SolveSession();
const { playback } = session;
onHandover('solve', (maze) => session.use(maze));

const about = (name: SolverName) =>
  sentences(solverNotes[name], SOLVERS[name].shortest ? say.isShortest : say.mayBeLonger);

function status(): Notice {
  const runs = session.runs.value;
  if (runs.length === 0 || playback.position.value < 1)
    return tip(runs.length > 1 ? say.racing : about(setup.value.solvers[0]));
  const best = runs
    .filter(({ trace }) => trace.path)
    .sort((a, b) => a.trace.steps - b.trace.steps)
    .at(0);
  const circled = runs.some((run) => run.circled) ? [rules.circled] : [];
  if (!best?.trace.path) return { kind: 'loss', text: circled.at(0) ?? noWay(session.maze.value) };
  const values = {
    solver: solverNames[best.solver],
    steps: best.trace.path.length - 1,
    cells: best.trace.steps,
  };
  return {
    kind: 'win',
    text: sentences((runs.length > 1 ? say.wonRace : say.found)(values), ...circled),
  };
}

function Chart() {
  const runs = session.runs.value;
  const moments = session.moments.value;
  const charts = [
    { title: say.visited, values: moments.map(({ step }) => step), peak: session.steps.value },
    {
      title: common.steps,
      values: moments.map(({ drawn }) => Math.max(0, drawn - 1)),
      peak: Math.max(1, ...runs.map(({ trace }) => trace.path?.length ?? 0)),
    },
  ];
  return (
    <div class="charts">
      {charts.map(({ title, values, peak }, chart) => (
        <dl key={chart} aria-label={t(title)}>
          {values.map((value, index) => (
            <div key={index} style={{ '--share': `${(100 * value) / peak}%` }}>
              <dt>{t(solverNames[runs[index].solver])}</dt>
              <dd>{t(numeral(value))}</dd>
            </div>
          ))}
        </dl>
      ))}
    </div>
  );
}

function Solvers() {
  const { solvers } = setup.value;
  const unused = SOLVER_NAMES.filter((name) => !solvers.includes(name));
  return (
    <Section title={say.solver}>
      {solvers.map((name, index) => (
        <div key={index} class="stack">
          <Select
            label={solvers.length > 1 ? say.racer({ number: index + 1 }) : say.method}
            value={name}
            options={OPTIONS}
            onChange={(chosen) => session.choose(withItem(solvers, index, chosen))}
          />
          <Note text={about(name)} />
        </div>
      ))}
      <div class="row">
        <Switch
          label={say.race}
          value={solvers.length > 1}
          onChange={(races) => session.choose(races ? [...solvers, unused[0]] : [solvers[0]])}
        />
        {solvers.length > 1 && (
          <IconButton
            label={say.fewerRacers}
            icon="minus"
            onClick={() => session.choose(solvers.slice(0, -1))}
          />
        )}
        {solvers.length > 1 && (
          <IconButton
            label={say.moreRacers}
            icon="plus"
            disabled={solvers.length === MOST_RACERS}
            onClick={() => session.choose([...solvers, unused[0]])}
          />
        )}
      </div>
      <SpeedSlider playback={playback} />
    </Section>
  );
}

export const mode: Mode = {
  scene: () => new SolveScene(session),
  status,
  Score: () => (
    <>
      <SizeStat maze={session.maze.value} />
      {session.moments.value.length === 1 && (
        <Stat name="visited" label={say.visited} value={session.moments.value[0].step} />
      )}
    </>
  ),
  Actions: () => <IconButton label={say.newMaze} icon="fresh" onClick={() => session.makeNew()} />,
  Overlay: () => <Overlay work={session.work} viewport={session.viewport} />,
  Dock: () => (
    <div class="below">
      {session.runs.value.length > 1 && <Chart />}
      <PlaybackDock
        playback={playback}
        step={SEARCH_SHARE / session.steps.value}
        onToggle={() => session.togglePlaying()}
      />
    </div>
  ),
  Panel: () => (
    <>
      <Solvers />
      <FilesSection
        maze={session.maze.value}
        path={session.runs.value.at(0)?.trace.path}
        opens
        sendsTo={['draw']}
      />
    </>
  ),
  files: {
    maxBytes: LARGEST_FILE.page,
    open: (file) => openMaze(session.work, file, (maze) => session.use(maze)),
  },
  shared: () => sharedMaze(session.maze.value),
  help: {
    rules: [say.ruleColours, say.ruleRace, say.ruleFiles],
    keys: () => [['Space', common.pause], ['← →', say.oneStep], ['N', say.newMaze], ...VIEW_KEYS],
  },
};
