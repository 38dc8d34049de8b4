import { useSignal } from '@preact/signals';
import { say } from '../../../core/language/phrase';
import { t } from '../../../platform/language';
import { Button } from '../../../ui/buttons';
import { closeDialog, openDialog } from '../../../ui/dialog';
import { BareSelect, Choice } from '../../../ui/fields';
import { Section } from '../../../ui/layout';
import '../../../ui/styles/level-map.css';
import type { MatchMode } from '../modes/match';
import { newMatch } from '../rules/match/match';
import { OPPONENTS } from '../rules/match/rules';
import { MATCH_TABLE_NAMES, MATCH_TABLES, RACK_NAMES } from '../rules/match/tables';
import './billiards.css';
import { Thumbnail } from './thumbnail';

function Venues({ mode }: { mode: MatchMode }) {
  const rack = useSignal(mode.setup.rack);
  return (
    <>
      <Section title={say('billiards.rack')}>
        <Choice
          label={say('billiards.rack')}
          value={rack.value}
          options={RACK_NAMES.map((name) => [name, say(`billiards.rack.${name}`)] as const)}
          onChange={(chosen) => (rack.value = chosen)}
        />
      </Section>
      <Section title={say('billiards.pickTable')}>
        <div class="level-map wide">
          {MATCH_TABLE_NAMES.map((table) => (
            <button
              key={table}
              type="button"
              class="button"
              aria-current={table === mode.setup.table}
              onClick={() => {
                closeDialog();
                mode.choose({ table, rack: rack.value });
              }}
            >
              <Thumbnail
                {...MATCH_TABLES[table]}
                turtles={newMatch('blue', { table, rack: rack.value }).positions}
              />
              {t(say(`billiards.venue.${table}`))}
            </button>
          ))}
        </div>
      </Section>
    </>
  );
}

const isFriend = (opponent: string) => opponent === 'friend' || opponent === 'link';

export function MatchChoices({ mode }: { mode: MatchMode }) {
  const { opponent, table } = mode.setup;
  const alike = OPPONENTS.filter((each) => isFriend(each) === isFriend(opponent));
  return (
    <div class="dock setup match-setup">
      <Choice
        label={say('billiards.against')}
        value={isFriend(opponent)}
        options={
          [
            [false, say('billiards.robot')],
            [true, say('billiards.aFriend')],
          ] as const
        }
        onChange={(wantsFriend) => mode.choose({ opponent: wantsFriend ? 'friend' : 'fair' })}
      />
      <BareSelect
        label={say('billiards.against')}
        value={opponent}
        options={alike.map((each) => [each, say(`billiards.opponentKind.${each}`)] as const)}
        onChange={(chosen) => mode.choose({ opponent: chosen })}
      />
      <Button
        label={say(`billiards.venue.${table}`)}
        icon="down"
        onClick={() => openDialog(say('billiards.tableAndRack'), () => <Venues mode={mode} />)}
      />
    </div>
  );
}
