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

export const STAGES_A_LESSON = 3;

/** One of a lesson's positions, counted from 0. */
export interface Stage {
  lesson: LessonId;
  stage: number;
}

export const STAGES: Stage[] = LESSON_IDS.flatMap((lesson) =>
  Array.from({ length: STAGES_A_LESSON }, (_, stage) => ({ lesson, stage })),
);

export const idOf = ({ lesson, stage }: Stage) => `${lesson}/${stage}`;

/** Its place in the whole school, from 1. */
export const levelOf = ({ lesson, stage }: Stage) =>
  STAGES_A_LESSON * LESSON_IDS.indexOf(lesson) + stage + 1;
