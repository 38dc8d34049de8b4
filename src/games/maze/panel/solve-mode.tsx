import { withItem } from '../../../core/lists';
import { numeral, say, sentences } from '../../../core/phrase';
import { t } from '../../../platform/language';
import { IconButton } from '../../../ui/buttons';
import { Select, Switch } from '../../../ui/fields';
import { Note, Section, Stat } from '../../../ui/layout';
import type { Mode } from '../../../ui/mode';
import { tip, type Notice } from '../../../ui/notice';
import { MOST_RACERS } from '../rules/formats';
import { SEARCH_FRACTION } from '../rules/moment';
import { LARGEST_FILE } from '../rules/read';
import { SOLVER_NAMES, SOLVERS, type SolverName } from '../rules/solvers';
import { noWay } from '../rules/write';
import { SolveScene } from '../scene/solve-scene';
import { FilesSection, sharedMaze } from './files';
import { Overlay, SizeStat, VIEW_KEYS } from './frame';
import { onHandover } from './handover';
import { PlaybackDock, SpeedSlider } from './playback';
import { setup } from './setup';
import { SolveSession } from './solve-session';
import { openMaze } from './work';
import './maze.css';

const OPTIONS = SOLVER_NAMES.map((name) => [name, say(`maze.solver.${name}`)] as const);

const session = new SolveSession();
const { playback } = session;
onHandover('solve', (maze) => session.use(maze));

const about = (name: SolverName) =>
  sentences(
    say(`maze.solverNote.${name}`),
    SOLVERS[name].shortest ? say('maze.isShortest') : say('maze.mayBeLonger'),
  );

function status(): Notice {
  const runs = session.runs.value;
  if (runs.length === 0 || playback.position.value < 1)
    return tip(runs.length > 1 ? say('maze.racing') : about(setup.value.solvers[0]));
  const best = runs
    .filter(({ trace }) => trace.path)
    .sort((a, b) => a.trace.steps - b.trace.steps)
    .at(0);
  const circled = runs.some((run) => run.circled) ? [say('maze.circled')] : [];
  if (!best?.trace.path) return { kind: 'loss', text: circled.at(0) ?? noWay(session.maze.value) };
  const values = {
    solver: say(`maze.solver.${best.solver}`),
    steps: best.trace.path.length - 1,
    cells: best.trace.steps,
  };
  return {
    kind: 'win',
    text: sentences(say(runs.length > 1 ? 'maze.wonRace' : 'maze.found', values), ...circled),
  };
}

function Chart() {
  const runs = session.runs.value;
  const moments = session.moments.value;
  const charts = [
    {
      title: say('maze.visited'),
      values: moments.map(({ step }) => step),
      peak: session.steps.value,
    },
    {
      title: say('common.steps'),
      values: moments.map(({ drawn }) => Math.max(0, drawn - 1)),
      peak: Math.max(1, ...runs.map(({ trace }) => trace.path?.length ?? 0)),
    },
  ];
  return (
    <div class="charts">
      {charts.map(({ title, values, peak }, chart) => (
        <dl key={chart} aria-label={t(title)}>
          {values.map((value, index) => (
            <div key={index} style={{ '--fraction': `${(100 * value) / peak}%` }}>
              <dt>{t(say(`maze.solver.${runs[index].solver}`))}</dt>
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
    <Section title={say('maze.solver')}>
      {solvers.map((name, index) => (
        <div key={index} class="stack">
          <Select
            label={
              solvers.length > 1 ? say('maze.racer', { number: index + 1 }) : say('maze.method')
            }
            value={name}
            options={OPTIONS}
            onChange={(chosen) => session.choose(withItem(solvers, index, chosen))}
          />
          <Note text={about(name)} />
        </div>
      ))}
      <div class="row">
        <Switch
          label={say('maze.race')}
          value={solvers.length > 1}
          onChange={(races) => session.choose(races ? [...solvers, unused[0]] : [solvers[0]])}
        />
        {solvers.length > 1 && (
          <IconButton
            label={say('maze.fewerRacers')}
            icon="minus"
            onClick={() => session.choose(solvers.slice(0, -1))}
          />
        )}
        {solvers.length > 1 && (
          <IconButton
            label={say('maze.moreRacers')}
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
        <Stat name="visited" label={say('maze.visited')} value={session.moments.value[0].step} />
      )}
    </>
  ),
  Actions: () => (
    <IconButton label={say('maze.newMaze')} icon="fresh" onClick={() => session.makeNew()} />
  ),
  Overlay: () => <Overlay work={session.work} viewport={session.viewport} />,
  Dock: () => (
    <div class="below">
      {session.runs.value.length > 1 && <Chart />}
      <PlaybackDock
        playback={playback}
        step={SEARCH_FRACTION / session.steps.value}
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
    rules: [say('maze.ruleColours'), say('maze.ruleRace'), say('maze.ruleFiles')],
    keys: () => [
      ['Space', say('common.pause')],
      ['← →', say('maze.oneStep')],
      ['N', say('maze.newMaze')],
      ...VIEW_KEYS,
    ],
  },
};
