import type { OpenedFile } from '../../../session/files';
import { defineHandover } from '../../../session/handover';
import type { Position } from '../rules/board/position';
import type { LessonId } from '../rules/school/lessons';

/** What each mode takes from the others. */
export interface MinesParcels {
  modern: OpenedFile;
  school: LessonId;
  analyse: Position | OpenedFile;
}

export const handOver = defineHandover<MinesParcels>();
