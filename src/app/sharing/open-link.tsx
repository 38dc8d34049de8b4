import { useSignal } from '@preact/signals';
import { say } from '../../core/language/phrase';
import { t } from '../../platform/language';
import { Button } from '../../ui/buttons';
import { closeDialog, openDialog } from '../../ui/dialog';
import { chooseFile } from '../../ui/files';
import { Form, Note, Row } from '../../ui/layout';
import { gameRouteIn } from './arrivals';

function LinkForm() {
  const text = useSignal('');
  const isRefused = useSignal(false);
  function submit(): void {
    const route = gameRouteIn(text.value) ?? /#\/room\/\w+/i.exec(text.value)?.[0];
    isRefused.value = !route;
    if (!route) return;
    closeDialog();
    location.hash = route;
  }
  return (
    <Form onSubmit={submit}>
      <Note text={say('share.aboutOpening')} />
      <textarea
        rows={3}
        required
        spellcheck={false}
        aria-label={t(say('app.openLink'))}
        value={text.value}
        onKeyDown={(event) => {
          if (event.key !== 'Enter') return;
          event.preventDefault();
          submit();
        }}
        onInput={(event) => {
          text.value = event.currentTarget.value;
          isRefused.value = false;
        }}
      />
      <p class="problem" role="alert">
        {isRefused.value && t(say('share.noLink'))}
      </p>
      <Row>
        <Button label={say('common.openFile')} icon="open" onClick={chooseFile} />
        <Button label={say('common.open')} icon="link" primary />
      </Row>
    </Form>
  );
}

/** This form exists because a phone can paste only into a field, and an app on its home screen has no address bar. */
export const openLinkForm = () => openDialog(say('app.openLink'), LinkForm);
