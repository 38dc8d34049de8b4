// The dialogs that send something to a friend.
import { say, type Phrase } from '../../core/language/phrase';
import { t } from '../../platform/language';
import { settings } from '../../platform/settings';
import type { Challenges } from '../../session/challenges/challenges';
import type { SharedFile } from '../../session/files';
import { openDialog } from '../../ui/dialog';
import { standingText } from '../../ui/figures';
import { Icon } from '../../ui/icons';
import { SignatureFields } from '../faces/signature';
import { LinkTo } from './link-dialog';

type Write = (name: string, face: number) => SharedFile;

const SignedLink = ({ message, write }: { message: Phrase; write: Write }) => (
  <>
    <SignatureFields />
    <LinkTo file={write(settings.value.name.trim(), settings.value.face)} message={message} />
  </>
);

export const openLink = (file: SharedFile) =>
  openDialog(say('share.link'), () => <LinkTo file={file} />);

export const openSignedLink = (title: Phrase, message: Phrase, write: Write) =>
  openDialog(title, () => <SignedLink message={message} write={write} />);

export function openChallenge(
  challenges: Challenges<unknown, unknown, unknown>,
  isAnswer: boolean,
): void {
  const write = challenges.send();
  const result = standingText(challenges.contest.measure, challenges.standing);
  const offer = say(challenges.contest.hasGhost ? 'challenge.aboutGhost' : 'challenge.about');
  const about = isAnswer ? say('challenge.aboutAnswer') : offer;
  const message = say(isAnswer ? 'challenge.answerMessage' : 'challenge.message', { result });
  openDialog(say(isAnswer ? 'challenge.answer' : 'challenge.send'), () => (
    <>
      <p class="figure boast">
        <Icon name="cup" />
        <b>{t(result)}</b>
      </p>
      <SignedLink
        message={message}
        write={(name, face) => ({ name: 'challenge.json', content: write(name, face), about })}
      />
    </>
  ));
}
