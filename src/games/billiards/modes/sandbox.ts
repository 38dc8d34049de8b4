import bundled from '../../../../assets/tables/OBD.TXT';
import { say } from '../../../core/language/phrase';
import type { Question } from '../../../session/host';
import { readObd } from '../rules/classic/obd';

export const REPLACE_TABLE: Question = {
  text: say('billiards.confirmReplaceTable'),
  agree: say('common.replace'),
};

export const RESET_TURTLES: Question = {
  text: say('billiards.confirmResetTurtles'),
  agree: say('common.replace'),
};

export const BUNDLED_RECTANGLES = readObd(bundled).rectangles;
