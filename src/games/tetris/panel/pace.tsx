import { useComputed } from '@preact/signals';
import { numeral, say } from '../../../core/phrase';
import { t } from '../../../platform/language';
import { Stat } from '../../../ui/layout';
import { attackPaceOf, paceOf } from '../rules/records';
import type { Game } from '../rules/state';

interface Props {
  of: () => Pick<Game, 'piecesPlaced' | 'attackMade' | 'time'>;
  /** Tells the figures of a second player from the first's. */
  prefix?: string;
  showsAttack?: boolean;
}

/** Live figures. They are rounded first, so that the page changes only when they do. */
export function Pace({ of, prefix = '', showsAttack }: Props) {
  const pace = useComputed(() => Math.round(100 * paceOf(of())) / 100).value;
  const attack = useComputed(() => Math.round(10 * attackPaceOf(of())) / 10).value;
  return (
    <>
      <Stat name={`${prefix}live-pace`} label={say('tetris.pace')} value={t(numeral(pace, 2))} />
      {showsAttack && (
        <Stat
          name={`${prefix}live-attack`}
          label={say('tetris.attackPace')}
          value={t(numeral(attack, 1))}
        />
      )}
    </>
  );
}
