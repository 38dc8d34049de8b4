// Seats a bot in a room, and lets it play every round that it gets a board in, until the room ends.
import { randomInt } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { effect } from '@preact/signals';
import type { AnyBotGame } from '../../bots/bot-game';
import { playAlone } from '../../bots/play-alone';
import { playRound } from '../../bots/play-in-room';
import { say, sentences, type Phrase } from '../../core/language/phrase';
import { excerpt, Refusal } from '../../core/refusal';
import type { AnyLiveRound } from '../../rooms/client/live-round';
import { RoomClient } from '../../rooms/client/room-client';
import { socketsTo } from '../../rooms/client/socket';
import type { BotGameId } from '../../rooms/protocol/bots';
import { codeIn, newSecret } from '../../rooms/protocol/codes';
import { LIMITS } from '../../rooms/protocol/limits';
import type { Reason } from '../../rooms/protocol/server-messages';
import { FACE_COUNT, LONGEST_PLAYER_NAME } from '../../storage/formats';
import { NOT_ALL_RIGHT, required, type Call } from '../command';
import { whenInterrupted } from '../listening';
import { printLine } from '../output';
import type { BotRunner } from './bot-runner';
import { nodeClock } from './node-clock';

/** The milliseconds for which the server may be out of reach: at first, and once the bot has a seat. */
const PATIENCE = { connecting: 10_000, reconnecting: 30_000 };
/** The milliseconds to wait for the server to confirm that the bot has left. */
const FAREWELL = 1000;

type Ending = Reason | 'noAnswer';

/** After these the bot has done all that it was asked to. */
const GOOD_ENDINGS: Ending[] = ['left', 'closed', 'idle', 'stopped'];

/** A link that was copied from a projector may lack its `http://`. */
function roomAt(link: string): { site: string; code: string } {
  const site = /^https?:\/\//i.test(link) ? link : `http://${link}`;
  const code = link.includes('#/') ? codeIn(link) : undefined;
  if (code && URL.canParse(site)) return { site, code };
  throw new Refusal(say('bot.notARoomLink', { text: excerpt(link, 80) }));
}

function endingOf(client: RoomClient): Promise<Ending> {
  return new Promise((resolve) => {
    effect(() => {
      const status = client.status.value;
      if (status === 'connecting' || status === 'reconnecting')
        return nodeClock.after(PATIENCE[status], () => resolve('noAnswer'));
      if (status !== 'in') resolve(status);
    });
  });
}

function endingText(ending: Ending, { site, code }: ReturnType<typeof roomAt>): Phrase {
  if (ending === 'noAnswer') return say('bot.noServer', { address: new URL(site).origin });
  if (ending === 'noRoom' || ending === 'noSeat') return say('room.noSuchRoom', { code });
  if (ending === 'roomFull') return say('room.isFull', { players: LIMITS.players });
  if (ending === 'otherVersion') return say('bot.otherVersion');
  if (ending === 'left') return say('bot.left');
  const isPlain =
    ending === 'locked' ||
    ending === 'removed' ||
    ending === 'closed' ||
    ending === 'idle' ||
    ending === 'stopped';
  return isPlain ? say(`room.bye.${ending}`) : say('bot.dropped', { reason: ending });
}

/** Says when the bot has its seat, and how it has done in each round. */
function reportNews(client: RoomClient, tell: (news: Phrase) => void): void {
  const told = new Set<number | 'seat'>();
  const tellOnce = (key: number | 'seat', news: Phrase) => {
    if (!told.has(key)) tell(news);
    told.add(key);
  };
  client.heard.listen(() => {
    const you = client.you.value;
    if (you !== undefined) tellOnce('seat', say('bot.joined', { code: client.code }));
    for (const { id, game, rows } of client.series.value?.rounds ?? []) {
      const place = rows.find(({ player }) => player === you)?.place;
      const name = say(`room.game.${game}`);
      tellOnce(
        id,
        place
          ? say('bot.placed', { name, place, players: rows.length })
          : say('bot.satOut', { name }),
      );
    }
  });
}

/** A bot that cannot make one move in a practice game is better told now than in front of the class. */
async function requireFirstMove(kind: AnyBotGame, runner: BotRunner): Promise<void> {
  const { turns, fault } = await playAlone(
    { ...kind, mostTurns: 1 },
    kind.deal('practice'),
    await runner.newGame(1),
  );
  runner.discard();
  if (fault && turns === 0) throw new Refusal(sentences(say('bot.takesNoSeat'), fault));
}

export async function joinRoom(call: Call, bot: BotGameId, kind: AnyBotGame, runner: BotRunner) {
  const tell = (news: Phrase) => void printLine(call.translate(news));
  const room = roomAt(required(call, 'join'));
  const interruption = whenInterrupted();
  await requireFirstMove(kind, runner);
  const client = new RoomClient(nodeClock, socketsTo(room.site), {
    code: room.code,
    secret: newSecret(() => randomInt(2 ** 32)),
    intent: 'join',
    name: (call.flags.name ?? runner.name).slice(0, LONGEST_PLAYER_NAME),
    face: randomInt(FACE_COUNT),
    bot,
  });
  reportNews(client, tell);

  let games = 0;
  let forfeits = 0;
  let latest: AnyLiveRound | undefined;
  let playing = Promise.resolve();
  async function play(round: AnyLiveRound): Promise<void> {
    const fault = await playRound(kind, round, await runner.newGame(++games), nodeClock);
    if (!fault || client.status.value !== 'in') return;
    forfeits++;
    runner.discard();
    tell(sentences(say('bot.forfeitsRound'), fault));
  }
  const failure = new Promise<never>((_, fail) => {
    client.heard.listen(() => {
      const round = client.round.value;
      if (!round?.own || round === latest) return;
      latest = round;
      playing = playing.then(() => play(round)).catch(fail);
    });
  });

  const ended = endingOf(client);
  const left = interruption.then(async (): Promise<Ending> => {
    client.leave();
    await Promise.race([ended, sleep(FAREWELL, undefined, { ref: false })]);
    return 'left';
  });
  const ending = await Promise.race([ended, left, failure]).finally(() => client.end('left'));
  if (!GOOD_ENDINGS.includes(ending)) throw new Refusal(endingText(ending, room));
  tell(endingText(ending, room));
  return forfeits > 0 ? NOT_ALL_RIGHT : 0;
}
