// The screen at `#/room`: it opens a room or leads into one, and lists the earlier results.
import { useSignal } from '@preact/signals';
import { say } from '../../core/language/phrase';
import { excerpt } from '../../core/refusal';
import { isLoopback } from '../../core/sharing/links';
import { today } from '../../platform/calendar';
import { writes } from '../../platform/entries';
import { t } from '../../platform/language';
import { CODE_LENGTH, codeIn } from '../../rooms/protocol/codes';
import { Button, IconButton } from '../../ui/buttons';
import { CopyButton, CopyText } from '../../ui/copy';
import { Select } from '../../ui/fields';
import { Form, Note, Row } from '../../ui/layout';
import { showSettings } from '../dialogs';
import { Face, FACES } from '../faces/face';
import { SignatureFields } from '../faces/signature';
import { GAMES } from '../games';
import { linkTo, roomLink, siteAddress } from '../route';
import { History } from './history';
import { Page } from './page';
import { archive } from './visit';

export function CodeForm({ mistyped }: { mistyped?: string }) {
  const typed = useSignal(mistyped ?? '');
  const wrong = useSignal(mistyped);
  function join(): void {
    const code = codeIn(typed.value);
    wrong.value = code ? undefined : typed.value;
    if (code) location.hash = roomLink(code);
  }
  const problem = wrong.value?.trim()
    ? say('room.badCode', { text: excerpt(wrong.value), length: CODE_LENGTH })
    : say('room.noCode', { length: CODE_LENGTH });
  return (
    <Form onSubmit={join}>
      <label class="field">
        <span>{t(say('room.code'))}</span>
        <input
          type="text"
          class="code-field"
          autocapitalize="characters"
          autocomplete="off"
          autocorrect="off"
          spellcheck={false}
          enterkeyhint="go"
          maxLength={200}
          aria-invalid={wrong.value !== undefined}
          value={typed.value}
          onInput={(event) => (typed.value = event.currentTarget.value)}
        />
      </label>
      <p class="problem" role="alert">
        {wrong.value !== undefined && t(problem)}
      </p>
      <Button label={say('room.join')} icon="enter" primary />
    </Form>
  );
}

function WithServer({ mistyped, onOpen }: { mistyped?: string; onOpen: () => void }) {
  return (
    <>
      <section class="sheet">
        <h2>{t(say('room.joinOne'))}</h2>
        <Note text={say('room.aboutJoin')} />
        <CodeForm key={mistyped} mistyped={mistyped} />
        {writes
          .watch(archive)
          .seats()
          .slice(0, 2)
          .map(({ code }) => (
            <a key={code} class="button" href={roomLink(code)}>
              {t(say('room.returnTo', { code }))}
            </a>
          ))}
      </section>
      <section class="sheet">
        <h2>{t(say('room.open'))}</h2>
        <Note text={say('room.aboutOpen')} />
        <Form onSubmit={onOpen}>
          <SignatureFields />
          <Button label={say('room.open')} icon="plus" primary />
        </Form>
      </section>
    </>
  );
}

/** Today's challenge is the same for everyone, so its link can be sent before anyone has played. */
function ChallengeOffer() {
  const game = useSignal(GAMES[0]);
  const link = `${linkTo(game.value.id, game.value.dailyMode)}&daily=${today.value}`;
  return (
    <section class="sheet">
      <h2>{t(say('challenge.send'))}</h2>
      <Note text={say('room.aboutChallenge')} />
      <Select
        label={say('room.pickGame')}
        value={game.value}
        options={GAMES.map((each) => [each, each.title] as const)}
        onChange={(chosen) => (game.value = chosen)}
      />
      <CopyText text={siteAddress() + link} />
      {isLoopback(location.hostname) && <Note text={say('room.linkOnlyHere')} />}
      <Row>
        <CopyButton key={link} />
        <a class="button" href={link}>
          {t(say('room.playIt'))}
        </a>
      </Row>
    </section>
  );
}

function WithoutServer() {
  return (
    <>
      <section class="sheet">
        <h2>{t(say('room.needsServer'))}</h2>
        <p>{t(say('room.aboutServer'))}</p>
        <code>npm run host</code>
        <p>{t(say('room.orInstalled'))}</p>
        <code>recess-arcade host</code>
        <p>{t(say('room.thenOpen'))}</p>
        <Button label={say('room.lookAgain')} icon="again" onClick={() => location.reload()} />
      </section>
      <ChallengeOffer />
    </>
  );
}

export function Door(props: { hasServer: boolean; mistyped?: string; onOpen: () => void }) {
  const actions = <IconButton label={say('common.settings')} icon="gear" onClick={showSettings} />;
  return (
    <Page name="door" title={say('app.playTogether')} actions={actions}>
      <div class="crowd-picture" aria-hidden="true">
        {FACES.map((name, face) => (
          <Face key={name} face={face} />
        ))}
      </div>
      <p class="headline">{t(say('room.tagline'))}</p>
      <div class="sheets">
        {props.hasServer ? <WithServer {...props} /> : <WithoutServer />}
        <History />
      </div>
    </Page>
  );
}
