import { joined, numeral, say, type Phrase } from '../../../core/language/phrase';
import { clockText } from '../../../core/text/text';
import { Button } from '../../../ui/buttons';
import { amountOf, gapOf } from '../../../ui/figures';
import { Section, Stat } from '../../../ui/layout';
import { tip, type Notice } from '../../../ui/notice';
import type { Panel, ResultDetails } from '../../../ui/panel';
import type { ModernMode } from '../modes/modern';
import { isSprint, SPLIT_ROWS, type ModeConfig } from '../rules/config';
import type { Playfield } from '../rules/play/playfield';
import { SMALLEST_PATCH } from '../rules/play/scoring';
import { recordingFormat } from '../rules/solo/formats';
import { depthOf, DIG_DEPTHS, FIRST_LEVELS, firstLevelOf } from '../rules/solo/modes';
import type { SoloGame } from '../rules/solo/rules';
import { keysPerPiece, splitTimes } from '../rules/solo/sprint-figures';
import { Actions, Cards, resultOf, statusOf } from './cards';
import { Buttons, ControlsButton, controlsTip } from './handling';
import { keyHelp } from './key-settings';
import { Pace } from './pace';
import { PatchLesson, PieceChoice } from './ready-card';
import { RecordsSection, ReplayFiles, ReplaysSection } from './replay-panel';
import './tetris.css';

function goalOf({ goal, rubble, dig }: ModeConfig): Phrase {
  if (!goal) return rubble ? say('tetris.goalMarathon') : say('tetris.goalTetromino');
  if ('time' in goal) return say('tetris.goalAttack');
  return say(dig ? 'tetris.goalDig' : 'tetris.goalSprint', { rows: goal.rows });
}

/** The depth of a dig, or the starting level of a marathon. */
function Setup({ mode }: { mode: ModernMode }) {
  const depth = depthOf(mode.configInPlay.value);
  const first = firstLevelOf(mode.configInPlay.value);
  if (!(depth ?? first) || mode.isLive() || mode.session.replay.value) return null;
  return (
    <div class={depth ? 'dock setup' : 'dock setup first-levels'}>
      {depth
        ? DIG_DEPTHS.map((rows) => (
            <Button
              key={rows}
              label={say('tetris.depth', { rows })}
              pressed={rows === depth}
              onClick={() => void mode.chooseDepth(rows)}
            />
          ))
        : FIRST_LEVELS.map((level) => (
            <Button
              key={level}
              label={say('tetris.levelUp', { level })}
              pressed={level === first}
              onClick={() => void mode.chooseFirstLevel(level)}
            />
          ))}
    </div>
  );
}

function Overlay({ mode }: { mode: ModernMode }) {
  const config = mode.configInPlay.value;
  const { state, attempt } = mode.session;
  const playsForPatches = config.scoring === 'colours' && !isSprint(config);
  return (
    <Cards mode={mode} hasBegun={state.time > 0} goal={goalOf(config)}>
      {attempt.origin.kind === 'fresh' && <PieceChoice id={mode.id} />}
      {playsForPatches && <PatchLesson />}
    </Cards>
  );
}

const shownField = (mode: ModernMode) => mode.session.shown.state;

function Figures({ field }: { field: Playfield }) {
  const { goal } = field.config;
  if (goal && 'rows' in goal) {
    return (
      <>
        <Stat
          name="time"
          label={say('common.time')}
          value={clockText(field.time, field.phase === 'playing' ? 1 : 2)}
        />
        <Stat name="rows" label={say('tetris.rows')} value={`${field.rows}/${goal.rows}`} />
        {field.config.dig && (
          <Stat name="pieces" label={say('tetris.pieces')} value={field.piecesPlaced} />
        )}
      </>
    );
  }
  return (
    <>
      <Stat name="score" label={say('common.score')} value={field.score} />
      {goal ? (
        <Stat
          name="time"
          label={say('common.time')}
          value={clockText(goal.time - field.time + 999)}
        />
      ) : (
        <Stat name="level" label={say('common.level')} value={field.level} />
      )}
      <Stat name="rows" label={say('tetris.rows')} value={field.rows} />
    </>
  );
}

function status(mode: ModernMode): Notice {
  const recording = mode.session.replay.value?.subject.log;
  if (!recording) return statusOf(mode, controlsTip(mode.controls, mode.piecesPlaced.value));
  const action = mode.canRace(recording)
    ? {
        label: say('tetris.raceThis'),
        run: () => void mode.race(recordingFormat.encode(recording)),
      }
    : { label: say('tetris.playThesePieces'), run: () => mode.playPiecesOf(recording) };
  return { ...tip(say('common.watching')), action: mode.fits(recording) ? action : undefined };
}

function raceOutcome(own: number, ghost: number): Phrase {
  const time = amountOf('time', ghost);
  if (own === ghost) return say('tetris.ghostLevel', { time });
  const gap = gapOf('time', own, ghost);
  return say(own < ghost ? 'tetris.ghostBeaten' : 'tetris.ghostAhead', { time, gap });
}

/** It keeps the splits together on one line. */
const NO_BREAK_DOT = '\u00a0·\u00a0';

function sprintRemarks({ state, moves }: SoloGame): Phrase[] {
  if (!isSprint(state.config)) return [];
  const splits = splitTimes(state).map((time) => numeral(time / 1000, 1));
  const keys = keysPerPiece(moves, state.piecesPlaced);
  return [
    splits.length > 1 &&
      say('tetris.splits', { rows: SPLIT_ROWS, times: joined(splits, NO_BREAK_DOT) }),
    state.phase === 'finished' &&
      keys !== undefined &&
      say('tetris.keysPerPiece', { keys: numeral(keys, 1) }),
  ].filter((remark) => remark !== false);
}

/** A race sets no record, so its card says how it went against the ghost. */
function result(mode: ModernMode): ResultDetails {
  const details = resultOf(mode);
  const { game } = mode.session;
  const ghostTime = game.state.phase === 'finished' ? mode.ghostTime() : undefined;
  const race = ghostTime === undefined ? [] : [raceOutcome(game.time, ghostTime)];
  return { ...details, remarks: [...race, ...(details.remarks ?? []), ...sprintRemarks(game)] };
}

export const modernPanel: Panel<ModernMode> = {
  status,
  Score: ({ mode }) => <Figures field={shownField(mode)} />,
  Actions,
  result,
  Overlay,
  Setup,
  Dock: ({ mode }) => <Buttons controls={mode.controls} player={mode.player} />,
  Files: ReplayFiles,
  Options: ({ mode }) => (
    <>
      <ControlsButton controls={mode.controls} players={mode.players()} />
      <Section title={say('tetris.thisGame')}>
        <Pace of={() => shownField(mode)} />
      </Section>
      <RecordsSection mode={mode} />
      <ReplaysSection mode={mode} />
    </>
  ),
  help: ({ configInPlay: { value: config }, player: { bindings } }) => ({
    rules: [
      say('tetris.ruleRows'),
      goalOf(config),
      config.scoring === 'colours'
        ? say('tetris.ruleColours', { cells: SMALLEST_PATCH })
        : say('tetris.ruleSpins'),
      ...(config.rubble ? [say('tetris.ruleRubble')] : []),
      say('tetris.rulePerfect'),
      say('tetris.tipGestures'),
    ],
    keys: keyHelp(bindings),
  }),
};
