import { looksLikeSaveOf } from '../../storage/format';
import { MEGABYTE } from '../../core/limits';
import { say, type Phrase } from '../../core/language/phrase';
import { Refusal } from '../../core/refusal';
import { readFile } from '../../platform/files';
import { t } from '../../platform/language';
import { settings } from '../../platform/settings';
import type { Challenges } from '../../session/challenges/challenges';
import { challengeFormat } from '../../session/formats';
import type { Host } from '../../session/host';
import type { Opener, SharedFile } from '../../session/files';
import { sessionOf, type Mode } from '../../session/mode';
import { openDialog } from '../../ui/dialog';
import { standingText } from '../../ui/figures';
import { Icon } from '../../ui/icons';
import { LinkTo } from './link-dialog';
import { NameField } from '../settings/settings';

const LARGEST_CHALLENGE = 20 * MEGABYTE;

export function share(mode: Mode): void {
  const file = mode.shared?.();
  if (file) openDialog(say('share.link'), () => <LinkTo file={file} />);
}

const SignedLink = ({
  message,
  write,
}: {
  message: Phrase;
  write: (name: string) => SharedFile;
}) => (
  <>
    <NameField />
    <LinkTo file={write(settings.value.name.trim())} message={message} />
  </>
);

export const sendLink: Host['sendLink'] = (title, message, write) =>
  openDialog(title, () => <SignedLink message={message} write={write} />);

export function challenge(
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
        write={(name) => ({ name: 'challenge.json', content: write(name), about })}
      />
    </>
  ));
}

/** Returns an opener for the mode's own files and for challenges. */
export function openerOf(mode: Mode): Opener | undefined {
  const { files } = mode;
  const challenges = sessionOf(mode)?.challenges;
  if (!challenges) return files;
  return {
    maxBytes: LARGEST_CHALLENGE,
    ...files,
    open(file) {
      // Only its head is read as text, since a board may be binary.
      const head = new TextDecoder().decode(file.bytes.subarray(0, 100));
      const isChallenge = !files || looksLikeSaveOf(challengeFormat, head);
      return isChallenge ? challenges.accept(file.text()) : files.open(file);
    },
  };
}

/** A link holds the same file that the mode would open from the disk. */
export async function openShared(opener: Opener | undefined, bytes: BlobPart): Promise<void> {
  if (!opener) throw new Refusal(say('input.otherKind'));
  const file = new File([bytes], t(say('share.sharedLink')), { type: 'text/plain' });
  await opener.open(await readFile(file, opener.maxBytes, { kind: 'link' }));
}
