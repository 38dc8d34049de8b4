import { useSignal } from '@preact/signals';
import { Button } from '../ui/buttons';
import { t } from '../ui/translate';
import { say } from './messages';

const LINK_ROWS = 3;

export function CopyText({ text }: { text: string }) {
  const rows = Math.max(LINK_ROWS, text.split('\n').length);
  return <textarea class="copyable" readOnly rows={rows} value={text} aria-label={t(say.copy)} />;
}

/** Copies the dialog's `CopyText`. Where the clipboard is closed to us, that is shown selected instead. */
export function CopyButton() {
  const copied = useSignal(false);
  const copy = async () => {
    const field = document.querySelector<HTMLTextAreaElement>('.copyable');
    if (!field) return;
    try {
      await navigator.clipboard.writeText(field.value);
      copied.value = true;
    } catch {
      field.focus();
      field.select();
    }
  };
  return (
    <Button
      label={copied.value ? say.copied : say.copy}
      icon="paste"
      primary
      onClick={() => void copy()}
    />
  );
}
