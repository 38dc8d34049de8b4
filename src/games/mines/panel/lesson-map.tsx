import { say } from '../../../core/language/phrase';
import type { Landscape } from '../../../platform/scenery/grounds';
import { CampaignMap } from '../../../ui/campaign-map';
import { openDialog } from '../../../ui/dialog';
import type { SchoolMode } from '../modes/school';
import { LESSON_IDS, STAGES } from '../rules/school/lessons';

/** The lessons lead from the meadow into ever wilder country. */
const LANDSCAPES: Landscape[] = [
  'meadow',
  'orchard',
  'brook',
  'farm',
  'woods',
  'beach',
  'mill',
  'desert',
  'snow',
  'night',
  'moon',
];

export const showLessons = (mode: SchoolMode) =>
  openDialog(say('mines.school.lessons'), () => (
    <CampaignMap
      campaign={mode.campaign}
      chapters={LESSON_IDS.map((lesson, index) => ({
        name: say(`mines.lesson.${lesson}`),
        landscape: LANDSCAPES[index % LANDSCAPES.length],
        levels: STAGES.filter((stage) => stage.lesson === lesson),
        extra: { label: say('mines.school.drill'), run: () => void mode.drill(lesson) },
      }))}
      currentId={mode.levelId}
      guests={['flag', 'mine']}
      numberOf={({ stage }) => stage + 1}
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
