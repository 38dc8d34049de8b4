import { useLayoutEffect } from 'preact/hooks';
import { say } from '../../core/language/phrase';
import { freshSeed } from '../../platform/device';
import { t } from '../../platform/language';
import { settings } from '../../platform/settings';
import { FACE_COUNT } from '../../storage/formats';
import { Button } from '../../ui/buttons';
import { Form, Note } from '../../ui/layout';
import { FaceChoice, NameField } from '../faces/signature';
import { Page } from './page';

/** Asks for a name and a face. Both are filled in already, so that one tap is enough. */
export function Join({ code, onJoin }: { code: string; onJoin: () => void }) {
  useLayoutEffect(() => {
    const { name, face } = settings.peek();
    // A class of newcomers would otherwise be all cats.
    if (name === '' && face === 0) settings.patch({ face: freshSeed() % FACE_COUNT });
  }, []);
  return (
    <Page name="join" title={say('app.playTogether')}>
      <section class="sheet">
        <h2>{t(say('room.named', { code }))}</h2>
        <Form onSubmit={onJoin}>
          <NameField label={say('room.yourName')} />
          <Note text={say('room.aboutName')} />
          <FaceChoice />
          <Button label={say('room.join')} icon="enter" primary />
        </Form>
      </section>
    </Page>
  );
}
