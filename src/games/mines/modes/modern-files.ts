import { looksLikeSave } from '../../../core/format';
import { say } from '../../../core/phrase';
import { excerpt } from '../../../core/refusal';
import type { Origin } from '../../../session/formats';
import type { Host } from '../../../session/host';
import type { OpenedFile, SharedFile } from '../../../session/mode';
import type { Session } from '../../../session/session';
import { safeStartOf } from '../rules/bbbv';
import { LARGEST_FILE, readBoard } from '../rules/board-text';
import { SIDE } from '../rules/deal';
import { gameFormat, LONGEST_NAME } from '../rules/formats';
import { fieldAfter, fromTheStart, gameOn, type Game } from '../rules/game';
import { looksLikeMbf, readMbf } from '../rules/mbf';
import { load } from './feedback';

/** How Modern games come from files, links and saves, and go into them. */
export function modernFiles(host: Host, session: Session<Game>) {
  function loadText(save: string, name: string, origin: Origin) {
    const game = gameFormat.decode(save);
    return fieldAfter(game).phase === 'playing'
      ? load(host, session, game, name, origin)
      : session.watchOther(game);
  }

  function open(file: OpenedFile) {
    const name = excerpt(file.name, LONGEST_NAME);
    const isMbf = /\.(mbf|abf)$/i.test(file.name) || looksLikeMbf(file.bytes);
    if (!isMbf && looksLikeSave(file.text())) return loadText(file.text(), name, file.origin);
    const board = isMbf ? readMbf(file.bytes, SIDE.max) : readBoard(file.text(), SIDE.max);
    return load(host, session, gameOn(board, safeStartOf(board), false), name, file.origin);
  }

  /** The game on show, up to this moment. */
  function current(): Game {
    session.save();
    return session.replay.value?.subject ?? session.state;
  }

  /** A finished game is shared as a replay, and any other as its board from the start. */
  function shared(): SharedFile {
    const again = session.replay.value || session.isOver ? undefined : fromTheStart(session.state);
    return {
      name: 'mines-game.json',
      content: gameFormat.encode(again ?? current()),
      about: say(again ? 'common.linkToStart' : 'common.linkToReplay'),
    };
  }

  return {
    ...{ loadText, current, shared },
    files: { maxBytes: LARGEST_FILE, open },
    canShare: () => Boolean(session.replay.value ?? session.state.board),
  };
}
