import { changesOf, importSteps, readBackup, type ImportStep } from '../../storage/backup';
import type { Entries } from '../../storage/entries';
import type { Format } from '../../storage/format';
import { activityFormat } from '../../storage/formats';
import { say, type Phrase } from '../../core/language/phrase';
import { Refusal } from '../../core/refusal';
import { homeOf } from '../../storage/set-aside';
import { store } from '../../platform/entries';
import { t } from '../../platform/language';
import { askToPersist } from '../../platform/persistence';
import type { OpenedFile } from '../../session/files';
import { Button } from '../../ui/buttons';
import { ask, openDialog } from '../../ui/dialog';
import { tell } from '../../ui/notice';
import { byOwner, contentOf } from './entry-names';
import { updateMenuCards } from '../menu/menu-cards';
import { openStorageView } from './storage-view';
import { formatsFor } from '../stored';

function EntryList({ steps }: { steps: ImportStep[] }) {
  return (
    <ul class="entries">
      {byOwner(steps.map(({ key }) => key)).map(({ owner, keys }) => (
        <li key={keys[0]}>
          <b>{t(owner)}:</b> {[...new Set(keys.map((key) => t(contentOf(key))))].join(', ')}
        </li>
      ))}
    </ul>
  );
}

function reportLeftOut(outcome: Phrase, reasons: [Phrase, ImportStep[]][]): void {
  openDialog(say('app.backup'), () => (
    <>
      <div class="stack" role="status">
        <b>{t(outcome)}</b>
        {reasons.map(([reason, steps]) => (
          <div key={reason}>
            <p>{t(reason)}</p>
            <EntryList steps={steps} />
          </div>
        ))}
      </div>
      <Button label={say('app.storage')} icon="box" onClick={openStorageView} />
    </>
  ));
}

const isRival = ({ verdict }: ImportStep) => verdict === 'rival';

/**
 * Each entry has a transaction of its own, so that a full disk still takes what fits. Its step is planned
 * inside that, since another tab may have stored something while the question stood.
 */
async function take(
  theirs: Record<string, string>,
  formats: Format<unknown>[],
  takesRivals: boolean,
) {
  const changed: ImportStep[] = [];
  const refused: ImportStep[] = [];
  const declined: ImportStep[] = [];
  for (const [key, text] of Object.entries(theirs)) {
    const stepFor = (mine: Entries) => importSteps(mine, { [key]: text }, formats).at(0);
    let step = stepFor(store.loaded);
    let changes: Entries = {};
    const isKept = await store.update([homeOf(key)], (found) => {
      step = stepFor(found);
      if (step && (takesRivals || !isRival(step))) changes = changesOf(step, found, Date.now());
      return changes;
    });
    if (!step) continue;
    if (isRival(step) && !takesRivals) declined.push(step);
    else if (!isKept) refused.push(step);
    else if (Object.keys(changes).length > 0) changed.push(step);
  }
  return { changed, refused, declined };
}

export async function importBackup(file: OpenedFile): Promise<void> {
  const theirs = readBackup(file.bytes, () => file.text());
  const formats = await formatsFor(Object.keys(theirs)).catch(() => {
    throw new Refusal(say('app.importFailed'));
  });
  await store.load();
  const rivals = importSteps(store.loaded, theirs, formats).filter(isRival);
  const takesRivals =
    rivals.length > 0 &&
    (await ask(
      say('storage.takeRivals'),
      say('app.takeTheFiles'),
      say('app.keepMine'),
      <EntryList steps={rivals} />,
    ));
  if (takesRivals === undefined) return;
  const before = store.loaded;
  const { changed, refused, declined } = await take(theirs, formats, takesRivals);
  updateMenuCards(before, theirs);
  askToPersist();
  const having = (verdict: ImportStep['verdict']) =>
    changed.filter((step) => step.verdict === verdict);
  const reasons: [Phrase, ImportStep[]][] = [
    [say('storage.leftUnkept'), refused],
    [say('storage.leftUnread'), having('unread')],
    [say('storage.leftPartly'), having('partly')],
    [say('storage.leftAsRival'), declined],
  ];
  const leftOut = reasons.filter(([, some]) => some.length > 0);
  // The menu's list of games in progress follows from the other entries, so a change to it alone is not reported.
  const hasNews = changed.some(({ key }) => key !== activityFormat.name);
  if (leftOut.length === 0) return tell(hasNews ? say('app.imported') : say('app.nothingToImport'));
  const imported = refused.length > 0 ? say('storage.partlyImported') : say('app.imported');
  reportLeftOut(hasNews ? imported : say('storage.notImported'), leftOut);
}
