import { say } from '../../../core/language/phrase';
import { t } from '../../../platform/language';
import { Button } from '../../../ui/buttons';
import { openDialog } from '../../../ui/dialog';
import { Stars } from '../../../ui/stars';
import type { SchoolMode } from '../modes/school';
import { idOf, LESSON_IDS, STAGES, type Stage } from '../rules/school/lessons';
import './school.css';

function StageButton({ mode, at }: { mode: SchoolMode; at: Stage }) {
  const { lesson, stage } = mode.session.state;
  const number = at.stage + 1;
  const stars = mode.lessons.value[idOf(at)]?.stars ?? 0;
  return (
    <button
      type="button"
      class="stage"
      aria-current={lesson === at.lesson && stage === at.stage}
      aria-label={t(
        say('mines.school.stageStars', { lesson: say(`mines.lesson.${at.lesson}`), number, stars }),
      )}
      onClick={() => void mode.begin(at)}
    >
      {number}
      <Stars stars={stars} />
    </button>
  );
}

function LessonList({ mode }: { mode: SchoolMode }) {
  return (
    <ul class="list lessons">
      {LESSON_IDS.map((lesson) => (
        <li key={lesson}>
          <b>{t(say(`mines.lesson.${lesson}`))}</b>
          {STAGES.filter((stage) => stage.lesson === lesson).map((stage) => (
            <StageButton key={stage.stage} mode={mode} at={stage} />
          ))}
          <Button label={say('mines.school.drill')} onClick={() => void mode.drill(lesson)} />
        </li>
      ))}
    </ul>
  );
}

export const showLessons = (mode: SchoolMode) =>
  openDialog(say('mines.school.lessons'), () => <LessonList mode={mode} />);
