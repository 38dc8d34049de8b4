import { useSignal } from '@preact/signals';
import { useRef } from 'preact/hooks';
import { joined, preciseNumeral, say, verbatim, type Phrase } from '../../../core/language/phrase';
import { Button } from '../../../ui/buttons';
import { closeDialog, openDialog } from '../../../ui/dialog';
import { Form, Note, Row, Section } from '../../../ui/layout';
import { warn } from '../../../ui/notice';
import { NumberField } from '../../../ui/number-field';
import { participantsOf, type CollisionsMode } from '../modes/collisions';
import { firstBallCollision, type Collision } from '../rules/collisions/run';
import { LIMITS, NAMES, type Ball, type Velocity } from '../rules/collisions/set-up';

export const ballTitle = (index: number) => say('balls.ballNamed', { name: NAMES[index] });

const FIELDS = {
  mass: [say('balls.massField'), LIMITS.mass],
  x: [verbatim('x (m)'), LIMITS.x],
  y: [verbatim('y (m)'), LIMITS.y],
  vx: [verbatim('vx (m/s)'), LIMITS.velocity],
  vy: [verbatim('vy (m/s)'), LIMITS.velocity],
} as const;

const labelOf = (field: keyof Ball, isPlane: boolean): Phrase =>
  field === 'vx' && !isPlane ? verbatim('v (m/s)') : FIELDS[field][0];

/** The fields for a ball's mass, and for its place and velocity at the start. */
export function BallFields({ mode, index }: { mode: CollisionsMode; index: number }) {
  const { isPlane, balls } = mode.setUp;
  const ball = balls.at(index);
  const fields: (keyof Ball)[] = isPlane ? ['mass', 'x', 'y', 'vx', 'vy'] : ['mass', 'x', 'vx'];
  return (
    <Row>
      {fields.map((field) => (
        <NumberField
          hasDecimals
          key={field}
          label={labelOf(field, isPlane)}
          range={FIELDS[field][1]}
          value={ball?.[field]}
          onChange={(value) => mode.typeBall(index, { [field]: value })}
          checkpoint={() => mode.checkpoint()}
          subject={mode.setUp}
        />
      ))}
    </Row>
  );
}

export const showBall = (mode: CollisionsMode, index: number) =>
  openDialog(ballTitle(index), () => (
    <Form onSubmit={closeDialog}>
      <BallFields mode={mode} index={index} />
      <Button label={say('balls.done')} primary />
    </Form>
  ));

function Prediction({ mode, collision }: { mode: CollisionsMode; collision: Collision }) {
  const { isPlane } = mode.setUp;
  const guesses = useRef(collision.balls.map((): Partial<Velocity> => ({}))).current;
  const submit = () => mode.predict(guesses.map(({ vx = 0, vy = 0 }) => ({ vx, vy })));
  const axes: (keyof Velocity)[] = isPlane ? ['vx', 'vy'] : ['vx'];
  return (
    <Form onSubmit={submit}>
      <Note
        text={say('balls.predictAsk', {
          parties: participantsOf(collision),
          elasticity: preciseNumeral(mode.setUp.elasticity),
        })}
      />
      {collision.before.map((ball, index) => (
        <Section
          key={index}
          title={say('balls.ballBefore', {
            name: NAMES[collision.balls[index]],
            mass: preciseNumeral(ball.mass),
            velocity: joined(
              axes.map((axis) => preciseNumeral(ball[axis])),
              '; ',
            ),
          })}
        >
          <Row>
            {axes.map((axis) => (
              <Guess
                key={axis}
                label={say('balls.fieldAfter', { field: labelOf(axis, isPlane) })}
                onChange={(value) => (guesses[index][axis] = value)}
              />
            ))}
          </Row>
        </Section>
      ))}
      <Button label={say('balls.runAndSee')} icon="play" primary />
    </Form>
  );
}

function Guess({ label, onChange }: { label: Phrase; onChange: (value: number) => void }) {
  const guess = useSignal<number | undefined>();
  return (
    <NumberField
      hasDecimals
      label={label}
      range={LIMITS.guess}
      value={guess.value}
      onChange={(value) => onChange((guess.value = value))}
    />
  );
}

export async function askForPrediction(mode: CollisionsMode): Promise<void> {
  if (!(await mode.runner.complete())) return;
  const collision = firstBallCollision(mode.run);
  if (!collision) return warn(say('balls.nothingToPredict'));
  mode.seek(0);
  openDialog(say('balls.predict'), () => <Prediction mode={mode} collision={collision} />);
}
