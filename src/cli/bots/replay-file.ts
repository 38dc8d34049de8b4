import type { AnyBotGame } from '../../bots/bot-game';
import { botReplayFormat } from '../../bots/formats';
import { pack } from '../../core/sharing/share';
import { sharedFormat } from '../../storage/formats';

type Replay = Omit<ReturnType<typeof botReplayFormat.decode>, 'game'>;
type Log = Parameters<AnyBotGame['type']['format']['encode']>[0];

/** The file is of the kind that stands in for a share link, so that it opens on any screen of the arcade. */
export async function replayFile(id: string, kind: AnyBotGame, log: Log, about: Replay) {
  const replay = botReplayFormat.encode({ ...about, game: kind.type.format.encode(log) });
  const payload = await pack(new TextEncoder().encode(replay));
  return Buffer.from(sharedFormat.encode({ game: id, mode: kind.mode, payload }));
}
