import { signal } from '@preact/signals';
import type { ComponentChildren, FunctionComponent } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { say, type Phrase } from '../core/language/phrase';
import { t } from '../platform/language';
import { Button, IconButton } from './buttons';
import { ErrorBoundary } from './error-boundary';
import { focusField } from './focus';
import { Row } from './layout';

interface Shown {
  title: Phrase;
  Body: FunctionComponent;
  onClose?: () => void;
}

/** The one dialog that is open. Moving games stand still while there is one. */
export const shownDialog = signal<Shown | undefined>();

export function closeDialog(): void {
  const shown = shownDialog.peek();
  shownDialog.value = undefined;
  shown?.onClose?.();
}

export function openDialog(title: Phrase, Body: FunctionComponent, onClose?: () => void): void {
  closeDialog();
  shownDialog.value = { title, Body, onClose };
}

/** Resolves to whether the player agreed, or to undefined if they cancelled. */
export function ask(
  question: Phrase,
  agree: Phrase,
  decline?: Phrase,
  details?: ComponentChildren,
): Promise<boolean | undefined> {
  return new Promise((resolve) => {
    const answer = (agreed: boolean) => () => {
      resolve(agreed);
      closeDialog();
    };
    const Body = () => (
      <>
        <p class="question" tabIndex={-1}>
          {t(question)}
        </p>
        {details}
        <Row>
          <Button label={say('common.cancel')} onClick={closeDialog} />
          {decline && <Button label={decline} onClick={answer(false)} />}
          <Button label={agree} primary onClick={answer(true)} />
        </Row>
      </>
    );
    openDialog(say('common.sure'), Body, () => resolve(undefined));
  });
}

function Modal({ title, children }: { title: Phrase; children: ComponentChildren }) {
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = element.current;
    const opener = document.activeElement;

    dialog?.showModal();
    return () => {
      dialog?.close();
      // The menu has no field to go back to.
      if (opener instanceof HTMLElement) opener.focus();
      focusField();
    };
  }, []);
  useLayoutEffect(() => {
    // No button starts with the focus, since the next Space or Enter may have been meant for the game.
    // From a question, Tab leads straight to its answers.
    const text = element.current?.querySelector<HTMLElement>(
      'form textarea, p + textarea, .question',
    );
    (text ?? element.current)?.focus({ preventScroll: true });
  }, [title]);
  const pressedBackdrop = useRef(false);
  const closeOnBackdrop = (event: Event) => {
    if (pressedBackdrop.current && event.target === element.current) closeDialog();
  };
  return (
    <dialog
      ref={element}
      aria-labelledby="dialog-title"
      tabIndex={-1}
      onCancel={closeDialog}
      onPointerDown={(event) => (pressedBackdrop.current = event.target === element.current)}
      onClick={closeOnBackdrop}
    >
      <header>
        <h2 id="dialog-title">{t(title)}</h2>
        <IconButton label={say('common.close')} icon="close" onClick={closeDialog} />
      </header>
      <div class="stack" tabIndex={0} role="group" aria-labelledby="dialog-title">
        {children}
      </div>
    </dialog>
  );
}

export function DialogHost() {
  const shown = shownDialog.value;
  return shown ? (
    <Modal title={shown.title}>
      <ErrorBoundary>
        <shown.Body />
      </ErrorBoundary>
    </Modal>
  ) : null;
}
