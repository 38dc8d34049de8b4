import { botReplayFormat } from '../../bots/formats';
import { say, sentences, verbatim } from '../../core/language/phrase';
import { excerpt, Refusal } from '../../core/refusal';
import type { AnySession } from '../../session/session';
import { tell, warn } from '../../ui/notice';

/** A bot's game is only watched, also one that it has forfeited half-way. The player's own game stays as it is. */
export async function watchBot(session: AnySession, text: string): Promise<void> {
  const { bot, seed, fault, game } = botReplayFormat.decode(text);
  const log = session.format.decode(game);
  if (!session.canWatch(log)) throw new Refusal(say('input.damaged'));
  await session.watchOther(log);
  const about = say('classroom.botReplay', { bot: excerpt(bot, 60), seed: excerpt(seed, 60) });
  if (fault === undefined) tell(about);
  else warn(sentences(about, say('classroom.botForfeited'), verbatim(excerpt(fault, 400))));
}
