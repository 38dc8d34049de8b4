import type { MenuRecords } from '../../../core/menu-records';
import { clockText } from '../../../core/text';
import { recordsFormat } from './formats';
import { CLASSIC_SETUP, classicRules, DIG_DEPTHS, MODES, type Rules } from './modes';
import { isSprint, NO_RECORDS, type Records } from './records';

function bestText({ score, time }: Records, rules: Rules): string | undefined {
  if (isSprint({ rules })) return time > 0 ? clockText(time, 1) : undefined;
  return score > 0 ? String(score) : undefined;
}

export const menuRecords: MenuRecords = (read) =>
  Object.fromEntries(
    Object.entries<Rules>({ ...MODES, classic: classicRules(CLASSIC_SETUP) })
      .flatMap(([id, rules]) =>
        (rules.dig ? DIG_DEPTHS.map((rows) => `${id}:${rows}`) : [id]).map((key) => ({
          key,
          rules,
        })),
      )
      .map(({ key, rules }) => [
        key,
        bestText(read(recordsFormat, `${recordsFormat.name}:${key}`) ?? NO_RECORDS, rules),
      ]),
  );
