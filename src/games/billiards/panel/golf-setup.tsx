import { useSignal } from '@preact/signals';
import { range } from '../../../core/geometry';
import { numeral, say } from '../../../core/language/phrase';
import { excerpt } from '../../../core/refusal';
import { t } from '../../../platform/language';
import { LONGEST_PLAYER_NAME } from '../../../storage/formats';
import { Button } from '../../../ui/buttons';
import { closeDialog, openDialog } from '../../../ui/dialog';
import { Choice, TextField } from '../../../ui/fields';
import { Form, Section } from '../../../ui/layout';
import '../../../ui/styles/level-map.css';
import type { GolfMode } from '../modes/golf';
import { designedCourse } from '../rules/golf/courses';
import { LONGEST_SEED } from '../rules/golf/formats';
import { COURSE_NAMES, PLAYER_COATS, playersIn, type Course } from '../rules/golf/golf';
import './billiards.css';
import { Thumbnail } from './thumbnail';
import { TurtleBadge } from './turtle-badge';

const courseTitle = ({ name, seed = '' }: Course) =>
  name
    ? say(`billiards.course.${name}`)
    : say('billiards.course.fresh', { seed: excerpt(seed, 12) });

function Courses({ mode }: { mode: GolfMode }) {
  const seed = useSignal('');
  return (
    <>
      <div class="level-map wide">
        {COURSE_NAMES.map(designedCourse).map((course) => {
          const best = mode.bestOn(course);
          const par = course.holes.reduce((sum, hole) => sum + hole.par, 0);
          return (
            <button
              key={course.name}
              type="button"
              class="button"
              aria-current={course.name === mode.session.state.course.name}
              onClick={() => void mode.begin(course)}
            >
              <Thumbnail layout={course.holes[7].layout} scenery={course.scenery} />
              <b>{t(courseTitle(course))}</b>
              <small>
                {t(
                  best
                    ? say('billiards.golf.parAndBest', { par, best })
                    : say('billiards.golf.coursePar', { par }),
                )}
              </small>
            </button>
          );
        })}
      </div>
      <Section title={say('billiards.golf.freshCourse')}>
        <Form onSubmit={() => void mode.beginFreshCourse(seed.value)}>
          <TextField
            label={say('billiards.golf.seed')}
            placeholder={say('billiards.golf.anySeed')}
            longest={LONGEST_SEED}
            value={seed.value}
            onChange={(typed) => (seed.value = typed)}
          />
          <Button label={say('billiards.golf.makeCourse')} icon="fresh" primary />
        </Form>
      </Section>
    </>
  );
}

/** A change of name takes effect at once. A change in the number of players begins the round again. */
function Players({ mode }: { mode: GolfMode }) {
  const { state } = mode.session;
  const count = useSignal(playersIn(state));
  const start = () =>
    count.value === playersIn(state) ? closeDialog() : void mode.begin(state.course, count.value);
  return (
    <Form onSubmit={start}>
      <Choice
        label={say('billiards.golf.players')}
        value={count.value}
        options={PLAYER_COATS.map((_, index) => [index + 1, numeral(index + 1)] as const)}
        onChange={(chosen) => (count.value = chosen)}
      />
      {range(count.value).map((player) => (
        <div key={player} class="golfer">
          <TurtleBadge coat={PLAYER_COATS[player]} />
          <TextField
            label={say('billiards.golf.playerName', { number: player + 1 })}
            placeholder={say(`billiards.${PLAYER_COATS[player]}`)}
            longest={LONGEST_PLAYER_NAME}
            value={mode.golfers.value.names[player]}
            onChange={(name) => mode.setName(player, name)}
          />
        </div>
      ))}
      <Button label={say('billiards.golf.play')} primary />
    </Form>
  );
}

export const showCourses = (mode: GolfMode) =>
  openDialog(say('billiards.golf.courses'), () => <Courses mode={mode} />);

export function GolfChoices({ mode }: { mode: GolfMode }) {
  const { state } = mode.session;
  return (
    <div class="dock setup table-choice">
      <Button label={courseTitle(state.course)} icon="down" onClick={() => showCourses(mode)} />
      <Button
        label={say('billiards.golf.playerCount', { count: playersIn(state) })}
        icon="down"
        onClick={() => openDialog(say('billiards.golf.players'), () => <Players mode={mode} />)}
      />
    </div>
  );
}
