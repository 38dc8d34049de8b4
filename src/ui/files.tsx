import { signal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import { say, type Phrase } from '../core/language/phrase';
import { onFilesOffered, pastedFile, readFile } from '../platform/files';
import { t } from '../platform/language';
import type { Opener } from '../session/files';
import { Button } from './buttons';
import { closeDialog, openDialog } from './dialog';
import { Form, Row } from './layout';
import { clearNotice, tryAsync } from './notice';

let current: Opener | undefined;

/**
 * While a file chooser that was opened with `chooseFilesFor` is up, this opener takes the files in place of the
 * mode's.
 */
let chooser: Opener | undefined;

async function openFiles(files: File[], opener = current): Promise<boolean> {
  const file = files.at(0);
  if (!opener || !file) return false;
  closeDialog();
  clearNotice();
  const read = (each: File) => readFile(each, opener.maxBytes);
  return tryAsync(async () =>
    opener.openAll
      ? opener.openAll(await Promise.all(files.map(read)))
      : opener.open(await read(file)),
  );
}

/** The mode's file input, which also takes what is dropped or pasted. */
export function FileInput({ opener }: { opener: Opener }) {
  useLayoutEffect(() => {
    current = opener;
    chooser = undefined;
    return onFilesOffered((files) => void openFiles(files));
  }, [opener]);
  const onChange = ({ currentTarget: input }: { currentTarget: HTMLInputElement }) => {
    // The input is emptied, so that the same file can be chosen again once the player has corrected it.
    void openFiles([...(input.files ?? [])], chooser).finally(() => (input.value = ''));
    chooser = undefined;
  };
  return (
    <input
      id="file"
      type="file"
      hidden
      multiple={opener.openAll !== undefined}
      accept={opener.accept}
      onChange={onChange}
    />
  );
}

export function chooseFilesFor(opener: Opener | undefined): void {
  chooser = opener;
  document.getElementById('file')?.click();
}

export const chooseFile = () => chooseFilesFor(undefined);

/** The pasted text is kept after the dialog closes, so that a refused text can be corrected. */
const pasted = signal('');

function PasteForm() {
  const submit = async () => {
    if (await openFiles([pastedFile(pasted.value)])) pasted.value = '';
  };
  return (
    <Form onSubmit={() => void submit()}>
      <textarea
        rows={8}
        required
        spellcheck={false}
        aria-label={t(say('common.pasteText'))}
        value={pasted.value}
        onInput={(event) => (pasted.value = event.currentTarget.value)}
      />
      <Button label={say('common.open')} primary />
    </Form>
  );
}

export function OpenButtons({ label = say('common.openFile') }: { label?: Phrase }) {
  return (
    <Row>
      <Button label={label} icon="open" onClick={chooseFile} />
      <Button
        label={say('common.pasteText')}
        icon="paste"
        onClick={() => openDialog(say('common.pasteText'), PasteForm)}
      />
    </Row>
  );
}
