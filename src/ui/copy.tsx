import { useSignal } from '@preact/signals';
import { say } from '../core/language/phrase';
import { t } from '../platform/language';
import { Button } from './buttons';
import './styles/copy.css';

export function CopyText({ text }: { text: string }) {
  const rows = text.split('\n').length;
  return (
    <textarea
      class="copyable"
      readOnly
      rows={rows}
      value={text}
      aria-label={t(say('share.copy'))}
    />
  );
}

/** Copies the dialog's `CopyText`. If the clipboard is not available, the text is shown selected instead. */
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
      label={copied.value ? say('share.copied') : say('share.copy')}
      icon="paste"
      primary
      onClick={() => void copy()}
    />
  );
}
