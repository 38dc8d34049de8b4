import * as v from 'valibot';
import { ROOM_GAMES } from '../protocol/games';
import type { Recording, RoundHead } from '../protocol/server-messages';
import { LiveBoard, type AnyLiveBoard } from './live-board';

/** A board for each player of a round. It throws if the deal is not one of that game. */
export function boardsOf({ game, deal: sent, players }: RoundHead): AnyLiveBoard[] {
  const kind = ROOM_GAMES[game];
  const deal = v.parse(kind.dealSchema, sent);
  return players.map((player, index) => new LiveBoard(kind, { deal, index }, player));
}

export function boardsIn(recording: Recording): AnyLiveBoard[] {
  const boards = boardsOf(recording);
  for (const update of recording.boards) boards.at(update[0])?.update(update);
  return boards;
}
