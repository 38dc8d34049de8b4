import { changesOf, replacingStep, writeBackup } from '../core/backup';
import { sentences, type Phrase } from '../core/phrase';
import { Refusal } from '../core/refusal';
import { homeOf, setAsideAt } from '../core/set-aside';
import { storageTrouble, store } from '../platform/entries';
import { download } from '../platform/files';
import { Button, IconButton } from '../ui/buttons';
import { ask } from '../ui/dialog';
import { Note } from '../ui/layout';
import { common } from '../ui/messages';
import { t } from '../ui/translate';
import { nameOf, sizeOf } from './entry-names';
import { say as app } from './messages';
import { updateMenuRecords } from './standing';
import { say } from './storage-messages';
import { formatFor } from './stored';

const dateOf =
  (key: string): Phrase =>
  (language) =>
    new Date(setAsideAt(key)).toLocaleString(language, { dateStyle: 'medium', timeStyle: 'short' });

async function restore(key: string): Promise<Phrase | undefined> {
  const home = homeOf(key);
  const format = await formatFor(home).catch(() => {
    throw new Refusal(app.loadFailed);
  });
  const { [key]: text, ...others } = store.loaded as Partial<Record<string, string>>;
  if (text === undefined) return undefined;
  if (!format) throw new Refusal(say.unknownEntry);
  format.decode(text);
  const step = replacingStep(format, home, others[home], text);
  const changes = { [key]: undefined, ...changesOf(step, others, Date.now()) };
  if (!(await store.commit(changes))) throw new Refusal(say.unchanged);
  await updateMenuRecords(others, { [home]: text });
  return sentences(say.restored({ name: nameOf(key) }), ...step.aside.map(() => say.swapped));
}

async function remove(key: string): Promise<Phrase | undefined> {
  const name = nameOf(key);
  if (!(await ask(say.confirmDelete({ name, date: dateOf(key) }), say.erase))) return undefined;
  if (!(await store.commit({ [key]: undefined }))) throw new Refusal(say.unchanged);
  if ((await store.retry()) && storageTrouble.value === 'cannotKeep')
    storageTrouble.value = undefined;
  return say.deleted({ name });
}

function save(key: string): void {
  const home = homeOf(key);
  const name = `recess-arcade-${home.replace(/[^\w-]/g, '-').slice(0, 60)}.json`;
  download(name, writeBackup({ [home]: store.get(key) ?? '' }));
}

interface Props {
  keys: string[];
  /** Runs an action, and shows what it says or why it was refused. */
  run: (action: () => Promise<Phrase | undefined>) => void;
}

export function SetAsideList({ keys, run }: Props) {
  if (keys.length === 0) return <Note text={say.nothingSetAside} />;
  return (
    <>
      <Note text={say.aboutSetAside} />
      <ul class="list set-aside">
        {[...keys]
          .sort((a, b) => setAsideAt(b) - setAsideAt(a))
          .map((key) => (
            <li key={key}>
              <div>
                {t(nameOf(key))}
                <p class="note">
                  {t(dateOf(key))} · {t(sizeOf(store.get(key)?.length ?? 0))}
                </p>
              </div>
              <Button label={say.restore} onClick={() => run(() => restore(key))} />
              <IconButton
                label={common.download({ name: nameOf(key) })}
                icon="download"
                onClick={() => save(key)}
              />
              <IconButton
                label={common.remove({ name: nameOf(key) })}
                icon="trash"
                onClick={() => run(() => remove(key))}
              />
            </li>
          ))}
      </ul>
    </>
  );
}
