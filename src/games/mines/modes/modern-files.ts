import { looksLikeSave } from '../../../storage/format';
import { say } from '../../../core/language/phrase';
import { excerpt } from '../../../core/refusal';
import type { Origin } from '../../../session/formats';
import type { Host } from '../../../session/host';
import type { OpenedFile, SharedFile } from '../../../session/files';
import type { Session } from '../../../session/legacy/session';
import { isText, readBoardFile } from '../rules/files/board-file';
import { LARGEST_FILE } from '../rules/files/board-text';
import { SIDE } from '../rules/dealing/deal';
import { gameFormat, LONGEST_NAME } from '../rules/formats';
import { fieldAfter, fromTheStart, gameOn, type Game } from '../rules/game';
import { load } from './feedback';
import type { MinesJobs } from './jobs';

/** How Modern games come from files, links and saves, and go into them. */
export function modernFiles(host: Host, session: Session<Game>) {
  const starter = host.newWork<MinesJobs>();

  function loadText(save: string, name: string, origin: Origin) {
    const game = gameFormat.decode(save);
    return fieldAfter(game).phase === 'playing'
      ? load(host, session, game, name, origin)
      : session.watchOther(game);
  }

  async function open(file: OpenedFile) {
    const name = excerpt(file.name, LONGEST_NAME);
    if (/\.mine$/i.test(file.name)) return host.handOver('analyse', file);
    if (isText(file) && looksLikeSave(file.text())) return loadText(file.text(), name, file.origin);
    const read = readBoardFile(file, SIDE.max);
    const start = await starter.run('start', read);
    if (!start) return;
    const hasGuess =
      read.start === undefined ? say('mines.noFairStart') : say('mines.startNeedsGuess');
    const game = gameOn(read.board, start.cell, start.needsNoGuess);
    return load(
      host,
      session,
      game,
      name,
      file.origin,
      start.needsNoGuess ? say('mines.fairStart') : hasGuess,
    );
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
    loadText,
    current,
    shared,
    starter,
    files: { maxBytes: LARGEST_FILE, open },
    canShare: () => Boolean(session.replay.value ?? session.state.board),
  };
}
