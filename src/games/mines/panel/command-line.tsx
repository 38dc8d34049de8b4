import { useLayoutEffect, useRef } from 'preact/hooks';
import { say, type Phrase } from '../../../core/language/phrase';
import { usingTouch } from '../../../platform/device';
import { mayTakeFocus } from '../../../platform/embed';
import { dialogIsOpen, isTyping } from '../../../platform/keys';
import { t } from '../../../platform/language';
import { listen } from '../../../platform/listen';
import { IconButton } from '../../../ui/buttons';
import { tryAction } from '../../../ui/notice';

interface Props {
  /** Throws a `Refusal` for a line that cannot be played. */
  run: (line: string) => void;
  example: Phrase;
  /** Whether typing anywhere on the page goes into the field. */
  eager?: boolean;
}

export function CommandLine({ run, example, eager }: Props) {
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (!eager) return;
    if (!usingTouch.value && mayTakeFocus()) field.current?.focus();
    return listen(window, 'keydown', (event) => {
      const isLetter = /^\p{L}$/u.test(event.key) && !event.ctrlKey && !event.metaKey;
      if (isLetter && !isTyping(event) && !dialogIsOpen()) field.current?.focus();
    });
  }, []);
  const submit = (event: Event) => {
    event.preventDefault();
    const input = field.current;
    if (!input) return;
    // A refused line stays and is selected, so that the player can correct it or type over it.
    if (tryAction(() => run(input.value))) input.value = '';
    else input.select();
  };
  return (
    <form class="dock commands" onSubmit={submit}>
      <input
        ref={field}
        id="command"
        type="text"
        aria-label={t(say('mines.command'))}
        placeholder={t(example)}
        autocomplete="off"
        autocapitalize="off"
        autocorrect="off"
        spellcheck={false}
        enterKeyHint="go"
      />
      <IconButton label={say('mines.playLine')} icon="enter" />
    </form>
  );
}
