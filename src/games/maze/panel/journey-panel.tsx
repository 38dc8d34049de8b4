import { say, sentences } from '../../../core/language/phrase';
import { usingTouch } from '../../../platform/device';
import { useMapOnArrival } from '../../../ui/back-to-map';
import { Button, IconButton } from '../../../ui/buttons';
import { OpenButtons } from '../../../ui/files';
import { Stat } from '../../../ui/layout';
import { howTo, tip, type Notice } from '../../../ui/notice';
import type { Panel, ResultDetails } from '../../../ui/panel';
import { RecordsTable } from '../../../ui/records';
import { Stars } from '../../../ui/stars';
import type { JourneyMode } from '../modes/journey';
import { holds, SYMBOLS } from '../rules/journey/level';
import { LANDS, STAGES, type Land } from '../rules/journey/stages';
import { showMap } from './journey-map';

const steeringTip = () => say(usingTouch.value ? 'maze.tipWalkTouch' : 'maze.tipWalkKeys');

function standingOf({ session, stage, campaign }: JourneyMode) {
  const stars = campaign.starsFor(session.game, session.attempt);
  return { steps: session.state.steps, par: stage.value.par, stars };
}

const hasWonIn = ({ campaign }: JourneyMode, land: Land) =>
  STAGES.some((stage) => stage.land === land && campaign.starsOn(stage) > 0);

function status(mode: JourneyMode): Notice {
  const { session } = mode;
  const { land, number } = mode.stage.value;
  if (session.replay.value) return tip(say('common.watching'));
  if (mode.isStuck)
    return {
      kind: 'loss',
      text: say('maze.stuck'),
      action: { label: say('common.undo'), run: () => mode.backOut() },
    };
  if (!session.result)
    return number === 1 && session.state.steps === 0 && mode.campaign.starsOn(session.state) === 0
      ? tip(steeringTip())
      : howTo(`maze.${land}`, say(`maze.idea.${land}`), hasWonIn(mode, land));
  if (!session.result.isWon)
    return {
      kind: 'loss',
      text: say('maze.caught'),
      action: { label: say('common.retry'), run: () => void mode.session.retry() },
    };
  return {
    kind: 'win',
    text: sentences(say('maze.out'), say('maze.stageDone', standingOf(mode))),
    action:
      number === STAGES.length
        ? { label: say('common.map'), run: () => showMap(mode) }
        : { label: say('common.nextLevel'), run: () => session.next() },
  };
}

function result(mode: JourneyMode): ResultDetails {
  const { steps, par, stars } = standingOf(mode);
  if (!mode.session.result?.isWon)
    return {
      title: say('maze.caught'),
      figure: { value: String(steps), unit: say('result.unit.steps', { count: steps }) },
      otherStep: { label: say('result.takeBack'), run: () => mode.session.history.undo() },
    };
  return {
    title: say(
      mode.campaign.firstOpen || mode.stage.value.number < STAGES.length
        ? 'maze.out'
        : 'maze.journeyDone',
    ),
    stars,
    remarks: [
      steps === par ? say('maze.noDetour') : say('maze.detour', { count: steps - par }),
      ...(stars < mode.campaign.starsFor(mode.session.game, {}) ? [say('maze.starsWithHint')] : []),
    ],
    otherStep:
      stars < 3 ? { label: say('common.retry'), run: () => void mode.session.retry() } : undefined,
  };
}

function Records({ mode: { campaign, session } }: { mode: JourneyMode }) {
  return (
    <RecordsTable
      rows={[
        ['stars', say('maze.stars'), campaign.starsText()],
        ['fewest', say('maze.fewestSteps'), campaign.bests.of(session.state.id)?.steps],
      ]}
    />
  );
}

function Score({ mode }: { mode: JourneyMode }) {
  useMapOnArrival(() => showMap(mode));
  const { number, par, things } = mode.stage.value;
  const { steps, places } = mode.shown.value;
  const keys = Array.from(SYMBOLS.keys).filter((key) => things.includes(key));
  const found = keys.filter((key) => holds(places[places.length - 1], key));
  return (
    <>
      <Stat name="steps" label={say('common.steps')} value={steps} />
      <Stat name="par" label={say('maze.par')} value={par} />
      {keys.length > 0 && (
        <Stat name="keys" label={say('maze.keys')} value={`${found.length}/${keys.length}`} />
      )}
      <Stat name="level" label={say('common.level')} value={number} />
    </>
  );
}

export const journeyPanel: Panel<JourneyMode> = {
  status,
  result,
  shortcuts: (mode) => ({ m: () => showMap(mode) }),
  Setup: ({ mode }) => (
    <div class="dock setup">
      <Button
        label={say('maze.stageOf', { number: mode.stage.value.number, all: STAGES.length })}
        icon="down"
        onClick={() => showMap(mode)}
      />
      <Stars stars={mode.campaign.starsOn(mode.session.state)} />
    </div>
  ),
  Score,
  Actions: ({ mode }) => (
    <>
      <IconButton
        label={say('common.undo')}
        icon="undo"
        disabled={!mode.session.history.canUndo}
        onClick={() => mode.session.history.undo()}
      />
      <IconButton
        label={say('common.hint')}
        icon="hint"
        disabled={mode.session.isOver || mode.isStuck}
        onClick={() => mode.showHint()}
      />
      <IconButton
        label={say('maze.startOver')}
        icon="again"
        onClick={() => void mode.session.retry()}
      />
    </>
  ),
  Options: Records,
  Files: () => <OpenButtons />,
  help: () => ({
    rules: [
      steeringTip(),
      say('maze.ruleStars'),
      ...LANDS.slice(0, -1).map((land) => say(`maze.idea.${land}`)),
    ],
    keys: [
      ['← → ↑ ↓', say('maze.keyWalk')],
      ['Z', say('common.undo')],
      ['R', say('maze.startOver')],
      ['H', say('common.hint')],
      ['M', say('common.map')],
      ['Space', say('maze.keyWhere')],
      ['Enter', say('common.nextLevel')],
    ],
  }),
};
