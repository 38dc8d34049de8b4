import { useEffect, useRef } from 'preact/hooks';
import { numeral, preciseNumeral, say, type Phrase } from '../../../core/language/phrase';
import { mayTakeFocus } from '../../../platform/embed';
import { t } from '../../../platform/language';
import { palette } from '../../../platform/theme';
import { Icon } from '../../../ui/icons';
import { colourOfBall } from '../art/lab-colours';
import { figure } from '../art/figure';
import { participantsOf, type CollisionsMode } from '../modes/collisions';
import {
  centreOf,
  energyOf,
  firstBallCollision,
  momentumOf,
  type Collision,
} from '../rules/collisions/run';
import { NAMES, type Ball } from '../rules/collisions/set-up';
import { tableOf } from '../rules/labs/readings';
import './lab.css';

/** Only this many of the latest collisions are listed. The file has all of them. */
const MOST_LISTED = 12;

/** Builds the headings and cells of the tables, which have a y column only in the plane. */
function columnsOf(isPlane: boolean) {
  const decimals = isPlane ? 2 : 3;
  const axes = <T,>(across: T, up: T) => (isPlane ? [across, up] : [across]);
  const head = (symbol: string, unit: string, axis?: string) => (
    <th scope="col">
      <i>{symbol}</i>
      {isPlane && <sub>{axis}</sub>}
      <small>{unit}</small>
    </th>
  );
  const cells = (values: (number | undefined)[], places = decimals) =>
    values.map((value) => <td>{value === undefined ? '' : figure(value, places)}</td>);
  const sums = (balls: Ball[]) => [
    ...cells(axes(momentumOf(balls).x, momentumOf(balls).y)),
    ...cells([energyOf(balls)], 3),
  ];
  return {
    head,
    cells,
    axes,
    heads: [
      ...axes('x', 'y').map((axis) => head('v', 'm/s', axis)),
      ...axes('x', 'y').map((axis) => head('p', 'kg·m/s', axis)),
      head('E', 'J'),
    ],
    ofBall: (ball: Ball) => [...cells(axes(ball.vx, ball.vy)), ...sums([ball])],
    ofAll: (balls: Ball[]) => [...cells(axes(undefined, undefined)), ...sums(balls)],
  };
}

const Name = ({ ball }: { ball: number }) => (
  <b class="ball-name" style={{ background: colourOfBall(ball, palette.value) }}>
    {NAMES[ball]}
  </b>
);

export function BallTable({ mode }: { mode: CollisionsMode }) {
  const { balls } = mode;
  const { head, heads, ofBall, ofAll } = columnsOf(mode.setUp.isPlane);
  const centre = centreOf(balls);
  const pair = (across: number, up: number) =>
    mode.setUp.isPlane ? `(${figure(across, 2)}; ${figure(up, 2)})` : figure(across, 3);
  return (
    <div>
      <table class="readings" data-table="balls">
        <thead>
          <tr>
            <th scope="col">{t(say('balls.now'))}</th>
            {head('m', 'kg')}
            {heads}
          </tr>
        </thead>
        <tbody>
          {balls.map((ball, index) => (
            <tr key={index}>
              <th scope="row">
                <Name ball={index} />
              </th>
              <td>{t(preciseNumeral(ball.mass))}</td>
              {ofBall(ball)}
            </tr>
          ))}
          <tr class="sum">
            <th scope="row">{t(say('balls.total'))}</th>
            <td>{t(preciseNumeral(centre.mass))}</td>
            {ofAll(balls)}
          </tr>
        </tbody>
      </table>
      <p class="note" data-stat="centre">
        <span class="centre-mark" aria-hidden="true" />
        {t(
          say('balls.centreOfMass', {
            place: pair(centre.x, centre.y),
            velocity: pair(centre.vx, centre.vy),
          }),
        )}
      </p>
    </div>
  );
}

function HitTable({
  mode,
  collision,
  isPredicted,
}: {
  mode: CollisionsMode;
  collision: Collision;
  isPredicted: boolean;
}) {
  const { heads, ofBall, ofAll, cells, axes } = columnsOf(mode.setUp.isPlane);
  const { balls, before, after, seconds } = collision;
  const verdictRows = useRef<HTMLTableSectionElement>(null);
  // On a small screen the rows with the verdicts are out of sight, so scroll to them.
  useEffect(() => {
    if (isPredicted && mayTakeFocus()) verdictRows.current?.scrollIntoView({ block: 'nearest' });
  }, [isPredicted]);
  const rows = (label: Phrase, moment: Ball[]) => (
    <tbody>
      {moment.map((ball, index) => (
        <tr key={index}>
          <th scope="row">
            <Name ball={balls[index]} /> {t(label)}
          </th>
          {ofBall(ball)}
        </tr>
      ))}
      {moment.length > 1 && (
        <tr class="sum">
          <th scope="row">{t(say('balls.total'))}</th>
          {ofAll(moment)}
        </tr>
      )}
    </tbody>
  );
  const guesses = isPredicted ? mode.session.state.guesses : undefined;
  const verdicts = isPredicted ? mode.verdicts : undefined;
  return (
    <table class="readings" data-table="hit">
      <caption>
        {t(
          say('balls.hitAt', { parties: participantsOf(collision), seconds: numeral(seconds, 3) }),
        )}
      </caption>
      <thead>
        <tr>
          <td />
          {heads}
        </tr>
      </thead>
      {rows(say('balls.before'), before)}
      {rows(say('balls.after'), after)}
      <tbody ref={verdictRows}>
        {guesses?.map(({ vx, vy }, index) => (
          <tr key={index} class={verdicts?.[index] ? 'right' : 'wrong'}>
            <th scope="row">
              <Name ball={balls[index]} /> {t(say('balls.predicted'))}
            </th>
            {cells(axes(vx, vy))}
            <td colSpan={heads.length - axes(0, 0).length}>
              <Icon name={verdicts?.[index] ? 'tick' : 'close'} />{' '}
              {t(say(verdicts?.[index] ? 'balls.right' : 'balls.wrong'))}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** One table for each collision so far, the latest first. */
export function HitTables({ mode }: { mode: CollisionsMode }) {
  const { collisions, verdicts } = mode;
  if (collisions.length === 0) return <p class="note">{t(say('balls.noHitYet'))}</p>;
  const predicted = verdicts && firstBallCollision(mode.run);
  return (
    <>
      {collisions
        .slice(-MOST_LISTED)
        .reverse()
        .map((collision) => (
          <HitTable
            key={`${collision.step} ${collision.balls[0]}`}
            mode={mode}
            collision={collision}
            isPredicted={collision === predicted}
          />
        ))}
    </>
  );
}

export const hitsTable = (collisions: Collision[]) =>
  tableOf(
    'hit,seconds,ball,moment,mass_kg,vx_m_per_s,vy_m_per_s,px_kg_m_per_s,py_kg_m_per_s,energy_J',
    collisions.flatMap((collision, hit) =>
      (['before', 'after'] as const).flatMap((moment) =>
        collision[moment].map((ball, index) => [
          hit + 1,
          collision.seconds,
          NAMES[collision.balls[index]],
          moment,
          ball.mass,
          ball.vx,
          ball.vy,
          ball.mass * ball.vx,
          ball.mass * ball.vy,
          energyOf([ball]),
        ]),
      ),
    ),
  );
