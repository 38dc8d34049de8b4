import { looksLikeSaveOf } from '../../storage/format';
import { MEGABYTE } from '../../core/limits';
import { say } from '../../core/language/phrase';
import { Refusal } from '../../core/refusal';
import { readFile } from '../../platform/files';
import { t } from '../../platform/language';
import { challengeFormat } from '../../session/formats';
import type { Host } from '../../session/host';
import type { Opener } from '../../session/files';
import { sessionOf, type Mode } from '../../session/mode';
import { tryAsync } from '../../ui/notice';
import { loadCode } from '../load-code';

const LARGEST_CHALLENGE = 20 * MEGABYTE;

const dialogs = () => loadCode(() => import(/* webpackChunkName: "sending" */ './sending'));

export function share(mode: Mode): void {
  const file = mode.shared?.();
  if (file) void tryAsync(async () => (await dialogs()).openLink(file));
}

export const sendLink: Host['sendLink'] = (title, message, write) =>
  void tryAsync(async () => (await dialogs()).openSignedLink(title, message, write));

/** Returns an opener for the mode's own files, for challenges and for the replays of bots. */
export function openerOf(mode: Mode): Opener | undefined {
  const { files } = mode;
  const session = sessionOf(mode);
  const challenges = session?.challenges;
  if (!challenges) return files;
  return {
    maxBytes: LARGEST_CHALLENGE,
    ...files,
    open(file) {
      // Only its head is read as text, since a board may be binary.
      const head = new TextDecoder().decode(file.bytes.subarray(0, 100));
      if (looksLikeSaveOf({ name: 'bot-replay' }, head))
        return loadCode(() => import('./bot-replay'), ['classroom']).then(({ watchBot }) =>
          watchBot(session, file.text()),
        );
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
