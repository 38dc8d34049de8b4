import { say } from '../../../core/language/phrase';
import { usingTouch } from '../../../platform/device';
import { Button, IconButton, PauseButton } from '../../../ui/buttons';
import { Slider, Switch } from '../../../ui/fields';
import { Section, Stat } from '../../../ui/layout';
import { tip } from '../../../ui/notice';
import type { Panel } from '../../../ui/panel';
import type { ClassicMode } from '../modes/classic';
import { SPEED } from '../rules/classic/classic';
import { Pictures } from './pictures';

export const classicPanel: Panel<ClassicMode> = {
  status: () => tip(usingTouch.value ? say('balls.classicTipTouch') : say('balls.classicTipMouse')),
  Score: ({ mode }) => (
    <>
      <Stat name="balls" label={say('balls.balls')} value={mode.court.balls.length} />
      <Stat name="hits" label={say('balls.hits')} value={mode.hits.value} />
    </>
  ),
  Actions: ({ mode }) => (
    <>
      <IconButton label={say('balls.addBall')} icon="plus" onClick={() => mode.add()} />
      <PauseButton paused={mode.session.isPaused} onClick={() => mode.session.togglePause()} />
    </>
  ),
  Options: ({ mode }) => (
    <>
      <Section title={say('balls.balls')}>
        <Slider
          label={say('common.speed')}
          range={SPEED}
          step={20}
          value={mode.setup.value.speed}
          onChange={(speed) => mode.setup.patch({ speed })}
        />
        <Switch
          label={say('balls.showBoxes')}
          value={mode.setup.value.showBoxes}
          onChange={(showBoxes) => mode.setup.patch({ showBoxes })}
        />
        <Button label={say('balls.removeBall')} icon="minus" onClick={() => mode.remove()} />
        <Button label={say('balls.resetHits')} icon="again" onClick={() => mode.resetHits()} />
      </Section>
      <Pictures library={mode.pictures} />
    </>
  ),
  help: () => ({
    rules: [
      say('balls.ruleClassicSpeed'),
      say('balls.ruleClassicBoxes'),
      say('balls.picturesNote'),
    ],
    keys: [
      ['+', say('balls.addBall')],
      ['−', say('balls.removeBall')],
      ['B', say('balls.showBoxes')],
      ['Space', say('common.pause')],
    ],
  }),
};
