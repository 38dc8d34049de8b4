import { withItem } from '../../../core/lists';
import { numeral, say, sentences } from '../../../core/language/phrase';
import { t } from '../../../platform/language';
import { IconButton } from '../../../ui/buttons';
import { Select, Switch } from '../../../ui/fields';
import { UndoButtons } from '../../../ui/history';
import { Note, Section, Stat } from '../../../ui/layout';
import { tip, type Notice } from '../../../ui/notice';
import type { Panel } from '../../../ui/panel';
import type { SolveMode } from '../modes/solve';
import { MOST_RACERS } from '../rules/formats';
import { SEARCH_FRACTION } from '../rules/solving/moment';
import { SOLVER_NAMES, SOLVERS, type SolverName } from '../rules/solving/solvers';
import { noPathText } from '../rules/solving/no-path';

import { MazeFiles } from './files';
import { FileOverlay } from './file-overlay';
import { SizeStat, VIEW_KEYS } from './shared-parts';
import { Pseudocode } from './pseudocode';
import './maze.css';
import { PlaybackDock, SpeedSlider } from './playback';
import { tabsAt } from './tabs';

const OPTIONS = SOLVER_NAMES.map((name) => [name, say(`maze.solver.${name}`)] as const);

const about = (name: SolverName) =>
  sentences(
    say(`maze.solverNote.${name}`),
    SOLVERS[name].shortest ? say('maze.isShortest') : say('maze.mayBeLonger'),
  );

function status(mode: SolveMode): Notice {
  const runs = mode.runs.value;
  if (runs.length === 0 || mode.animation.position.value < 1)
    return tip(runs.length > 1 ? say('maze.racing') : about(mode.setup.value.solvers[0]));
  const best = mode.winner;
  const circled = runs.some((run) => run.circled) ? [say('maze.circled')] : [];
  if (!best?.trace.path) return { kind: 'loss', text: circled.at(0) ?? noPathText(mode.maze) };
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

function Chart({ mode }: { mode: SolveMode }) {
  const runs = mode.runs.value;
  const moments = mode.moments.value;
  const charts = [
    {
      title: say('maze.visited'),
      values: moments.map(({ step }) => step),
      peak: mode.steps,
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

function Solvers({ mode }: { mode: SolveMode }) {
  const { solvers } = mode.setup.value;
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
            onChange={(chosen) => mode.choose(withItem(solvers, index, chosen))}
          />
          <Note text={about(name)} />
        </div>
      ))}
      <div class="row">
        <Switch
          label={say('maze.race')}
          value={solvers.length > 1}
          onChange={(races) => mode.choose(races ? [...solvers, unused[0]] : [solvers[0]])}
        />
        {solvers.length > 1 && (
          <IconButton
            label={say('maze.fewerRacers')}
            icon="minus"
            onClick={() => mode.choose(solvers.slice(0, -1))}
          />
        )}
        {solvers.length > 1 && (
          <IconButton
            label={say('maze.moreRacers')}
            icon="plus"
            disabled={solvers.length === MOST_RACERS}
            onClick={() => mode.choose([...solvers, unused[0]])}
          />
        )}
      </div>
      <SpeedSlider playback={mode.animation} />
    </Section>
  );
}

export const solvePanel: Panel<SolveMode> = {
  status,
  Score: ({ mode }) => (
    <>
      <SizeStat maze={mode.maze} />
      {mode.moments.value.length === 1 && (
        <Stat name="visited" label={say('maze.visited')} value={mode.moments.value[0].step} />
      )}
    </>
  ),
  Actions: ({ mode }) => (
    <>
      <UndoButtons history={mode.session.history} />
      <IconButton label={say('maze.newMaze')} icon="fresh" onClick={() => mode.makeNew()} />
    </>
  ),
  Overlay: FileOverlay,
  Dock: ({ mode }) => (
    <div class="below">
      {mode.runs.value.length > 1 && <Chart mode={mode} />}
      <Pseudocode mode={mode} />
      <PlaybackDock
        playback={mode.animation}
        step={SEARCH_FRACTION / mode.steps}
        onToggle={() => mode.togglePlaying()}
      />
    </div>
  ),
  Options: Solvers,
  Setup: tabsAt('solve'),
  Files: ({ mode: { session, winner, files } }) => (
    <MazeFiles
      checker={files}
      workshop={session}
      path={winner?.trace.path}
      solver={winner && say(`maze.solver.${winner.solver}`)}
    />
  ),
  help: () => ({
    rules: [say('maze.ruleColours'), say('maze.ruleRace'), say('maze.ruleFiles')],
    keys: [
      ['Space', say('common.pause')],
      ['← →', say('maze.oneStep')],
      ['↓', say('maze.code.nextLine')],
      ['N', say('maze.newMaze')],
      ['Z', say('common.undo')],
      ...VIEW_KEYS,
    ],
  }),
};
