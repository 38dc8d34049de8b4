import { useSignal } from '@preact/signals';
import { Button } from '../ui/buttons';
import { t } from '../ui/translate';
import { say } from './messages';

/** A text with a button that copies it. Where the clipboard is closed to us, the text is selected instead. */
export function Copyable({ text }: { text: string }) {
  const copied = useSignal(false);
  const copy = async () => {
    document.querySelector<HTMLTextAreaElement>('.copyable')?.select();
    try {
      await navigator.clipboard.writeText(text);
      copied.value = true;
    } catch {
      copied.value = false;
    }
  };
  return (
    <>
      <textarea class="copyable" readOnly rows={3} value={text} aria-label={t(say.copy)} />
      <Button
        label={copied.value ? say.copied : say.copy}
        icon="paste"
        primary
        onClick={() => void copy()}
      />
    </>
  );
}
