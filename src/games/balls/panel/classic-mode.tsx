import { say } from '../../../core/phrase';
import { usingTouch } from '../../../platform/device';
import { Button, IconButton, PauseButton } from '../../../ui/buttons';
import { Slider, Switch } from '../../../ui/fields';
import { Section, Stat } from '../../../ui/layout';
import type { Mode } from '../../../ui/mode';
import { tip } from '../../../ui/notice';
import { SPEED } from '../rules/classic';
import { ClassicScene } from '../scene/classic-scene';
import { ClassicSession } from './classic-session';
import { LARGEST_PICTURE, Pictures } from './pictures';

const session = new ClassicSession();
const { setup } = session;

export const mode: Mode = {
  scene: () => new ClassicScene(session),
  status: () => tip(usingTouch.value ? say('balls.classicTipTouch') : say('balls.classicTipMouse')),
  Score: () => (
    <>
      <Stat name="balls" label={say('balls.balls')} value={session.court.balls.length} />
      <Stat name="hits" label={say('balls.hits')} value={session.hits.value} />
    </>
  ),
  Actions: () => (
    <>
      <IconButton label={say('balls.addBall')} icon="plus" onClick={() => session.add()} />
      <PauseButton paused={setup.value.paused} onClick={() => session.togglePause()} />
    </>
  ),
  Panel: () => (
    <>
      <Section title={say('common.settings')}>
        <Slider
          label={say('common.speed')}
          range={SPEED}
          step={20}
          value={setup.value.speed}
          onChange={(speed) => setup.patch({ speed })}
        />
        <Switch
          label={say('balls.showBoxes')}
          value={setup.value.showBoxes}
          onChange={(showBoxes) => setup.patch({ showBoxes })}
        />
        <Button label={say('balls.removeBall')} icon="minus" onClick={() => session.remove()} />
        <Button label={say('balls.resetHits')} icon="again" onClick={() => session.resetHits()} />
      </Section>
      <Pictures onRemove={(picture) => session.drop((ball) => ball.picture === picture)} />
    </>
  ),
  files: {
    accept: 'image/*',
    maxBytes: LARGEST_PICTURE,
    open: (file) => session.openPicture(file),
  },
  help: {
    rules: [
      say('balls.ruleClassicSpeed'),
      say('balls.ruleClassicBoxes'),
      say('balls.picturesNote'),
    ],
    keys: () => [
      ['+', say('balls.addBall')],
      ['−', say('balls.removeBall')],
      ['B', say('balls.showBoxes')],
      ['Space', say('common.pause')],
    ],
  },
};
