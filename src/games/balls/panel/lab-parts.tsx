// The parts of the panel that the three laboratories share.
import { say } from '../../../core/language/phrase';
import { isEmbedded } from '../../../platform/embed';
import { IconButton, PauseButton } from '../../../ui/buttons';
import { Choice } from '../../../ui/fields';
import type { HelpPage } from '../../../ui/panel';
import type { Lab, TimeSettings } from '../modes/lab';
import './lab.css';

interface Props<State, View extends TimeSettings> {
  mode: { session: Lab<State, View>; stepOnce(): void };
}

/** Switches between the student's own set-up and the one from a link, if there is one. */
export function SideChoice<State, View extends TimeSettings>({
  mode: { session },
}: Props<State, View>) {
  // An embedded page stores nothing, so it has no set-up of the student's own to go back to.
  if (!session.side || isEmbedded) return null;
  return (
    <div class="dock setup">
      <Choice
        label={say('balls.setUpShown')}
        value={session.side}
        options={
          [
            ['own', say('balls.mine')],
            ['link', say('balls.fromLink')],
          ] as const
        }
        onChange={(side) => session.show(side)}
      />
      <IconButton
        label={say('balls.closeLink')}
        icon="close"
        onClick={() => void session.closeLink()}
      />
    </div>
  );
}

export const Pause = <State, View extends TimeSettings>({
  mode: { session },
}: Props<State, View>) => (
  <PauseButton paused={session.isPaused} onClick={() => session.togglePause()} />
);

export const SlowAndStep = <State, View extends TimeSettings>({ mode }: Props<State, View>) => (
  <>
    <IconButton
      label={say('balls.slow')}
      icon="slow"
      pressed={mode.session.view.value.slow}
      onClick={() => mode.session.toggleSlow()}
    />
    <IconButton label={say('balls.oneStep')} icon="step" onClick={() => mode.stepOnce()} />
  </>
);

export const LAB_KEYS: HelpPage['keys'] = [
  ['Space', say('common.pause')],
  ['.', say('balls.oneStep')],
  ['S', say('balls.slow')],
];
