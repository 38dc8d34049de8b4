import { signal } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { belongsToDevice } from '../../storage/formats';
import { say, type Phrase } from '../../core/language/phrase';
import { Refusal } from '../../core/refusal';
import { isSetAside } from '../../storage/set-aside';
import { storageTrouble, store, writes } from '../../platform/entries';
import { t } from '../../platform/language';
import { roomOfSite } from '../../platform/persistence';
import { theme } from '../../platform/settings';
import { openDialog } from '../../ui/dialog';
import { Icon } from '../../ui/icons';
import { Note, Section } from '../../ui/layout';
import { byOwner, contentOf, sizeOf } from './entry-names';
import { SetAsideList } from './set-aside-list';
import './storage.css';
import { gameOf } from '../stored';
import { useLoaded } from '../use-loaded';

/** The message about the last action. */
const outcome = signal<{ text: Phrase; isError: boolean } | undefined>();

const bytesOf = (keys: string[]) =>
  keys.reduce((sum, key) => sum + (store.get(key)?.length ?? 0), 0);

function Usage({ keys }: { keys: string[] }) {
  if (keys.length === 0) return <Note text={say('storage.nothingStored')} />;
  const groups = byOwner(keys).sort((a, b) => bytesOf(b.keys) - bytesOf(a.keys));
  const all = bytesOf(keys);
  const partsOf = (owned: string[]) => {
    const nameOf = (key: string) => t(isSetAside(key) ? say('storage.setAside') : contentOf(key));
    return [...new Set(owned.map(nameOf))]
      .map((name) => ({ name, bytes: bytesOf(owned.filter((key) => nameOf(key) === name)) }))
      .sort((a, b) => b.bytes - a.bytes);
  };
  return (
    <div>
      {groups.map(({ owner, keys: owned }) => (
        <details
          key={t(owner)}
          class="usage"
          style={{
            '--bar': gameOf(owned[0])?.accent[theme.value],
            '--fraction': `${(100 * bytesOf(owned)) / all}%`,
          }}
        >
          <summary>
            <Icon name="right" />
            <span>{t(owner)}</span>
            <b>{t(sizeOf(bytesOf(owned)))}</b>
          </summary>
          {partsOf(owned).map(({ name, bytes }) => (
            <p key={name} class="note">
              <span>{name}</span>
              {t(sizeOf(bytes))}
            </p>
          ))}
        </details>
      ))}
    </div>
  );
}

async function run(action: () => Promise<Phrase | undefined>): Promise<void> {
  outcome.value = await action().then(
    (text) => (text ? { text, isError: false } : outcome.value),
    (error: unknown) => {
      if (!(error instanceof Refusal)) throw error;
      return { text: error.phrase, isError: true };
    },
  );
}

function Outcome() {
  const element = useRef<HTMLParagraphElement>(null);
  const said = outcome.value;
  useLayoutEffect(() => {
    // The button that was pressed may be gone, and the list may be scrolled far down.
    if (said) element.current?.focus();
  }, [said]);
  return (
    <p
      ref={element}
      tabIndex={-1}
      role="status"
      class={said?.isError ? 'outcome problem' : 'outcome'}
    >
      {said && t(said.text)}
    </p>
  );
}

function StorageView() {
  // Everything is shown at once, so that no button moves under a finger as the browser's figures arrive.
  const { value: loaded } = useLoaded(() =>
    Promise.all([roomOfSite().catch(() => undefined), store.load()]),
  );
  const keys = Object.keys(writes.watch(store).loaded).filter((key) => !belongsToDevice(key));
  if (!loaded) return null;
  const { usage, quota } = loaded[0] ?? {};
  return (
    <>
      <Section title={say('storage.takesRoom')}>
        <Usage keys={keys} />
        {!!usage && !!quota && (
          <Note text={say('storage.quota', { used: sizeOf(usage), allowed: sizeOf(quota) })} />
        )}
      </Section>
      <Section title={say('storage.setAside')}>
        <Outcome />
        <SetAsideList keys={keys.filter(isSetAside)} run={(action) => void run(action)} />
      </Section>
    </>
  );
}

export function openStorageView(): void {
  outcome.value = undefined;
  if (storageTrouble.value === 'setAside' || storageTrouble.value === 'foundSetAside')
    storageTrouble.value = undefined;
  openDialog(say('app.storage'), StorageView);
}
