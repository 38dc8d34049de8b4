import { untracked, useComputed } from '@preact/signals';
import { numeral, say } from '../../../core/language/phrase';
import { t } from '../../../platform/language';
import { Stat } from '../../../ui/layout';
import { attackPaceOf, paceOf } from '../rules/play/pace';
import type { Playfield } from '../rules/play/playfield';

interface Props {
  of: () => Pick<Playfield, 'piecesPlaced' | 'attackMade' | 'time'>;
  /** It is put before the `data-stat` names, to tell a second player's figures from the first's. */
  prefix?: string;
  showsAttack?: boolean;
}

/** Shows the pace during play. It changes only with each piece and each second, so that it can be read. */
export function Pace({ of, prefix = '', showsAttack }: Props) {
  useComputed(() => `${of().piecesPlaced} ${Math.floor(of().time / 1000)}`).valueOf();
  const totals = untracked(of);
  const pace = paceOf(totals);
  const attack = attackPaceOf(totals);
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
