import { useSignal } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { changesOf, replacingStep, writeBackup, type Step } from '../../storage/backup';
import { say, sentences, type Phrase } from '../../core/language/phrase';
import { Refusal } from '../../core/refusal';
import { homeOf, setAsideAt } from '../../storage/set-aside';
import { store } from '../../platform/entries';
import { download } from '../../platform/files';
import { language, t } from '../../platform/language';
import { Button, IconButton } from '../../ui/buttons';
import { Note } from '../../ui/layout';
import { nameOf, sizeOf } from './entry-names';
import { updateMenuCards } from '../menu/menu-cards';
import { formatFor } from '../stored';

const dateOf = (key: string) =>
  new Date(setAsideAt(key)).toLocaleString(language.value, {
    dateStyle: 'medium',
    timeStyle: 'short',
  });

async function restore(key: string): Promise<Phrase | undefined> {
  const home = homeOf(key);
  const format = await formatFor(home).catch(() => {
    throw new Refusal(say('app.loadFailed'));
  });
  const text = store.get(key);
  if (text === undefined) return undefined;
  if (!format) throw new Refusal(say('storage.unknownEntry'));
  format.decode(text);
  const before = store.loaded;
  let step: Step | undefined;
  const isKept = await store.update([home], ({ [key]: found, ...others }) => {
    // An earlier click or another tab may have restored it already.
    if (found !== text) return {};
    step = replacingStep(format, home, others[home], text);
    return { [key]: undefined, ...changesOf(step, others, Date.now()) };
  });
  if (!isKept) throw new Refusal(say('storage.unchanged'));
  if (!step) return undefined;
  updateMenuCards(before, { [home]: text });
  return sentences(
    say('storage.restored', { name: nameOf(key) }),
    ...step.aside.map(() => say('storage.swapped')),
  );
}

async function remove(key: string): Promise<Phrase> {
  if (!(await store.update([key], () => ({ [key]: undefined }))))
    throw new Refusal(say('storage.unchanged'));
  return say('storage.deleted', { name: nameOf(key) });
}

function save(key: string): void {
  const home = homeOf(key);
  const name = `recess-arcade-${home.replace(/[^\w-]/g, '-').slice(0, 60)}.json`;
  download(name, writeBackup({ [home]: store.get(key) ?? '' }));
}

/** Runs an action, and shows what it says or why it was refused. */
type Run = (action: () => Promise<Phrase | undefined>) => void;

/** An entry asks for confirmation in its own row, because a dialog would lose the player's place in the list. */
function Entry({ id, run }: { id: string; run: Run }) {
  const isAsking = useSignal<boolean | undefined>(undefined);
  const buttons = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (isAsking.value !== undefined)
      buttons.current
        ?.querySelector<HTMLElement>(isAsking.value ? 'button' : 'button:last-child')
        ?.focus();
  }, [isAsking.value]);
  const name = nameOf(id);
  return (
    <li>
      <div>
        {t(name)}
        <p class="note">
          {dateOf(id)} · {t(sizeOf(store.get(id)?.length ?? 0))}
        </p>
        <p class="problem" role="alert">
          {isAsking.value && t(say('storage.confirmDelete'))}
        </p>
      </div>
      {isAsking.value ? (
        <div key="question" class="buttons" ref={buttons}>
          <Button label={say('common.cancel')} onClick={() => (isAsking.value = false)} />
          <Button label={say('storage.erase')} primary onClick={() => run(() => remove(id))} />
        </div>
      ) : (
        <div key="actions" class="buttons" ref={buttons}>
          <Button label={say('storage.restore')} onClick={() => run(() => restore(id))} />
          <IconButton
            label={say('common.download', { name })}
            icon="download"
            onClick={() => save(id)}
          />
          <IconButton
            label={say('common.remove', { name })}
            icon="trash"
            onClick={() => (isAsking.value = true)}
          />
        </div>
      )}
    </li>
  );
}

export function SetAsideList({ keys, run }: { keys: string[]; run: Run }) {
  if (keys.length === 0) return <Note text={say('storage.nothingSetAside')} />;
  return (
    <>
      <Note text={say('storage.aboutSetAside')} />
      <ul class="list set-aside">
        {[...keys]
          .sort((a, b) => setAsideAt(b) - setAsideAt(a))
          .map((key) => (
            <Entry key={key} id={key} run={run} />
          ))}
      </ul>
    </>
  );
}
