import { say } from '../core/language/phrase';
import { Refusal } from '../core/refusal';
import { ALL_PARTS } from '../platform/catalogue';
import { whenTranslated } from '../platform/language';
import { loadWithRetry } from './use-loaded';

/** Loads a script together with the usual texts, and any further `parts` of them. A failure becomes a refusal that the player is shown. */
export async function loadCode<Code>(
  load: () => Promise<Code>,
  parts: string[] = [],
): Promise<Code> {
  const [code] = await Promise.all([
    loadWithRetry(load),
    whenTranslated([...ALL_PARTS, ...parts]),
  ]).catch(() => {
    throw new Refusal(say('app.loadFailed'));
  });
  return code;
}
