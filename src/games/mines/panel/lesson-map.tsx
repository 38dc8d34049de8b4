import { say } from '../../../core/language/phrase';
import { Button } from '../../../ui/buttons';
import { CampaignMap } from '../../../ui/campaign-map';
import { openDialog } from '../../../ui/dialog';
import type { SchoolMode } from '../modes/school';
import { LESSON_IDS, STAGES } from '../rules/school/lessons';

export const showLessons = (mode: SchoolMode) =>
  openDialog(say('mines.school.lessons'), () => (
    <CampaignMap
      campaign={mode.campaign}
      chapters={LESSON_IDS.map((lesson) => ({
        name: say(`mines.lesson.${lesson}`),
        levels: STAGES.filter((stage) => stage.lesson === lesson),
        extra: <Button label={say('mines.school.drill')} onClick={() => void mode.drill(lesson)} />,
      }))}
      currentId={mode.levelId}
      captionOf={({ stage }) => stage + 1}
      labelOf={({ lesson, stage }, stars) =>
        say('mines.school.stageStars', {
          lesson: say(`mines.lesson.${lesson}`),
          number: stage + 1,
          stars,
        })
      }
      onPick={(stage) => void mode.begin(stage)}
    />
  ));
