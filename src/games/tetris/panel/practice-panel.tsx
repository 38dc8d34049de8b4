import { say } from '../../../core/language/phrase';
import { Busy } from '../../../ui/busy';
import { Button, IconButton, PauseButton } from '../../../ui/buttons';
import { Select, Switch } from '../../../ui/fields';
import { OpenButtons } from '../../../ui/files';
import { UndoButtons } from '../../../ui/history';
import { Section, Stat } from '../../../ui/layout';
import type { Panel } from '../../../ui/panel';
import { Stars } from '../../../ui/stars';

import type { PracticeMode } from '../modes/practice';
import { Cards } from './cards';
import { Buttons, ControlsButton } from './handling';
import { keyHelp } from './key-settings';
import { Crayons, showFumen, showQueue } from './practice-editors';
import { result, status } from './practice-status';
import { setUpTitle, showSetUps } from './set-up-map';
import './practice.css';
import './tetris.css';

interface Props {
  mode: PracticeMode;
}

function Setup({ mode }: Props) {
  const { setUp } = mode.session.game.setup;
  const isPainting = mode.tool.value === 'paint';

  if (mode.session.replay.value) return null;
  return (
    <div class="dock setup">
      <Button
        label={setUp ? setUpTitle(mode, setUp) : say('tetris.practice.free')}
        icon="down"
        onClick={() => showSetUps(mode)}
      />
      {setUp && <Stars stars={mode.campaign.starsOn({ id: setUp })} />}
      {!setUp && (
        <>
          <Button
            label={say('tetris.practice.paint')}
            pressed={isPainting}
            onClick={() => mode.togglePaint()}
          />
          <Button label={say('tetris.practice.queue')} onClick={() => showQueue(mode)} />
        </>
      )}
    </div>
  );
}

function Actions({ mode }: Props) {
  const { session } = mode;
  return (
    <>
      <IconButton
        label={say('tetris.practice.ask')}
        icon="hint"
        disabled={!mode.isLive()}
        onClick={() => void mode.hint()}
      />
      {mode.coaching.value.hasGravity && (
        <PauseButton
          paused={session.isPaused}
          disabled={session.isOver}
          onClick={() => session.togglePause()}
        />
      )}
      <IconButton label={say('common.newGame')} icon="again" onClick={() => mode.startAgain()} />
    </>
  );
}

function Options({ mode }: Props) {
  const { coaching } = mode;
  return (
    <>
      <ControlsButton controls={mode.controls} players={mode.players()} />
      <Section title={say('mode.link.practice')}>
        <Switch
          label={say('tetris.practice.gravity')}
          value={coaching.value.hasGravity}
          onChange={(hasGravity) => mode.setGravity(hasGravity)}
        />
        <Select
          label={say('tetris.practice.finesse')}
          value={coaching.value.finesse}
          options={(['off', 'show', 'again'] as const).map((each) => [
            each,
            say(`tetris.finesse.${each}`),
          ])}
          onChange={(finesse) => coaching.patch({ finesse })}
        />
        {mode.pieces === 'tetrominoes' && (
          <Button
            label={say('tetris.fumen.copy')}
            icon="paste"
            onClick={() => void showFumen(mode)}
          />
        )}
      </Section>
    </>
  );
}

export const practicePanel: Panel<PracticeMode> = {
  status,
  result,
  Setup,
  // Painting and the queue are used between one piece and the next.
  keepsSetup: () => true,
  Actions,
  Options,
  Score: ({ mode }) => (
    <>
      <Stat name="pieces" label={say('tetris.pieces')} value={mode.position.placed} />
      {mode.coaching.value.finesse !== 'off' && (
        <Stat name="faults" label={say('tetris.practice.faults')} value={mode.position.faults} />
      )}
    </>
  ),
  Overlay: ({ mode }) => (
    <>
      <Cards mode={mode} hasBegun goal={say('tetris.ruleRows')} />
      <Busy work={mode.adviser} />
      {!mode.session.replay.value && (
        <div class="corner undoing">
          <UndoButtons history={mode.session.history} />
        </div>
      )}
    </>
  ),
  Dock: ({ mode }) =>
    mode.tool.value === 'paint' ? (
      <Crayons mode={mode} />
    ) : (
      <Buttons controls={mode.controls} player={mode.player} />
    ),
  Files: () => <OpenButtons />,
  shortcuts(mode) {
    const { history } = mode.session;
    const undo = () => history.undo();
    const redo = () => history.redo();
    return {
      u: undo,
      Backspace: undo,
      'Ctrl+z': undo,
      i: redo,
      'Ctrl+y': redo,
      'Ctrl+Shift+z': redo,
      h: () => void mode.hint(),
    };
  },
  help: (mode) => ({
    rules: [
      say('tetris.practice.ruleFree'),
      say('tetris.practice.ruleFinesse'),
      say('tetris.practice.ruleSetUps'),
      ...(mode.pieces === 'tetrominoes' ? [say('tetris.practice.ruleFumen')] : []),
      say('tetris.tipGestures'),
    ],
    keys: [
      ...keyHelp(mode.player.bindings),
      ['U Ctrl+Z', say('common.undo')],
      ['I Ctrl+Y', say('common.redo')],
      ['H', say('tetris.practice.ask')],
    ],
  }),
};
