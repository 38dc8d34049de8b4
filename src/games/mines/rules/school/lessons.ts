/** From the easiest to the hardest. */
export const LESSON_IDS = [
  'first',
  'chord',
  '1-1',
  '1-2',
  '1-2-1',
  '1-2-2-1',
  'reduction',
  'corners',
  'chains',
  'count',
  'guess',
] as const;

export type LessonId = (typeof LESSON_IDS)[number];

export const STAGES_PER_LESSON = 3;

/** One of a lesson's positions. `stage` is counted from 0. */
export interface Stage {
  lesson: LessonId;
  stage: number;
}

/** Stars are stored under this id. */
export const idOf = ({ lesson, stage }: Stage) => `${lesson}/${stage}`;

/** The levels of the school's campaign. */
export const STAGES = LESSON_IDS.flatMap((lesson) =>
  Array.from({ length: STAGES_PER_LESSON }, (_, stage) => ({
    id: idOf({ lesson, stage }),
    lesson,
    stage,
  })),
);
