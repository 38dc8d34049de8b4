import { useSignal } from '@preact/signals';
import { say, type Phrase } from '../core/language/phrase';
import { t } from '../platform/language';
import { Button } from './buttons';
import './styles/copy.css';

interface Named {
  /** Joins a text to its button, in a dialog that has several. */
  name?: string;
}

export function CopyText({
  text,
  name,
  label = say('share.copy'),
}: Named & { text: string; label?: Phrase }) {
  const rows = text.split('\n').length;
  return (
    <textarea
      class="copyable"
      name={name}
      readOnly
      rows={rows}
      value={text}
      aria-label={t(label)}
    />
  );
}

/** Copies the dialog's `CopyText`. If the clipboard is not available, the text is shown selected instead. */
export function CopyButton({ name, label = say('share.copy') }: Named & { label?: Phrase }) {
  const copied = useSignal(false);
  const copy = async () => {
    const field = document.querySelector<HTMLTextAreaElement>(
      name ? `.copyable[name=${name}]` : '.copyable',
    );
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
      label={copied.value ? say('share.copied') : label}
      icon="paste"
      primary
      onClick={() => void copy()}
    />
  );
}
