import { say } from '../core/language/phrase';
import { Refusal } from '../core/refusal';
import { whenTranslated } from '../platform/language';
import { loadWithRetry } from './use-loaded';

/** Loads a script together with all texts. A failure becomes a refusal that the player is shown. */
export async function loadCode<Code>(load: () => Promise<Code>): Promise<Code> {
  const [code] = await Promise.all([loadWithRetry(load), whenTranslated()]).catch(() => {
    throw new Refusal(say('app.loadFailed'));
  });
  return code;
}
