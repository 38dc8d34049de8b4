import { useSignal } from '@preact/signals';
import { say, type Phrase } from '../../core/language/phrase';
import { writes } from '../../platform/entries';
import { language, t } from '../../platform/language';
import { REPLAYS_KEPT } from '../../rooms/client/archive';
import type { StoredResults } from '../../rooms/client/formats';
import { totalsOf, type Series } from '../../rooms/protocol/series';
import { Button, IconButton } from '../../ui/buttons';
import { ask } from '../../ui/dialog';
import { Note } from '../../ui/layout';
import { gameName } from './games';
import { pastResults } from './overlays';
import { nameOf } from './texts';
import { archive } from './visit';

const SHOWN_AT_FIRST = 5;

export const titleOf = ({ plan }: Series): Phrase =>
  plan.length > 1 ? say('room.cup') : gameName(plan[0]);

async function forget({ series }: StoredResults): Promise<void> {
  if (await ask(say('room.confirmDelete'), say('room.delete'))) await archive.forgetResults(series);
}

function Entry({ results }: { results: StoredResults }) {
  const { series } = results;
  const totals = totalsOf(series);
  const when = new Date(series.date).toLocaleString(language.value, {
    dateStyle: 'medium',
    timeStyle: 'short',
  });
  const leader = totals.at(0)?.player;
  const name = leader ? nameOf(leader) : '';
  return (
    <li>
      <button type="button" class="button" onClick={() => (pastResults.value = results)}>
        <strong>
          {t(titleOf(series))} · {when}
        </strong>
        <small>{t(say('room.summary', { count: totals.length, name }))}</small>
      </button>
      <IconButton
        label={say('common.remove', { name: when })}
        icon="trash"
        onClick={() => void forget(results)}
      />
    </li>
  );
}

/** The results that this browser has kept, the latest first. */
export function History() {
  const all = writes.watch(archive).results();
  const shown = useSignal(SHOWN_AT_FIRST);
  if (all.length === 0) return null;
  return (
    <section class="sheet history">
      <h2>{t(say('room.earlier'))}</h2>
      <ul class="list">
        {all.slice(0, shown.value).map((results) => (
          <Entry key={results.series.id} results={results} />
        ))}
      </ul>
      {all.length > shown.value && (
        <Button label={say('common.showAll')} onClick={() => (shown.value = Infinity)} />
      )}
      <Note text={say('room.aboutKept', { count: REPLAYS_KEPT })} />
    </section>
  );
}
