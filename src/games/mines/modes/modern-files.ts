import { say } from '../../../core/language/phrase';
import { excerpt } from '../../../core/refusal';
import { logOf } from '../../../engine/move-log';
import type { OpenedFile, Opener, SharedFile } from '../../../session/files';
import type { Origin } from '../../../session/formats';
import type { Host } from '../../../session/host';
import type { Session } from '../../../session/session';
import { looksLikeSave } from '../../../storage/format';
import { LARGEST_SIDE } from '../rules/board/board';
import type { Move } from '../rules/board/field';
import { isText, readBoardFile } from '../rules/files/board-file';
import { LARGEST_FILE } from '../rules/files/board-text';
import { LONGEST_NAME } from '../rules/formats';
import { gameFormat } from '../rules/modern/formats';
import {
  dealtSetup,
  sameBoardSetup,
  type ModernSetup,
  type ModernState,
} from '../rules/modern/rules';
import { handOver } from './handover';
import type { MinesJobs } from './jobs';
import { loadNamed, watchedOrOwnLog, watchOrLoad } from './logs';

/** Reads timed games from files, links and saves, and writes them back. */
export class ModernFiles implements Opener {
  readonly maxBytes = LARGEST_FILE;
  /** Finds the first cell for a board from a file. */
  readonly startWork = this.host.newWork<MinesJobs>();

  constructor(
    private readonly host: Host,
    private readonly session: Session<ModernSetup, ModernState, Move>,
  ) {}

  async open(file: OpenedFile): Promise<void> {
    const name = excerpt(file.name, LONGEST_NAME);
    if (/\.mine$/i.test(file.name)) handOver(this.host, 'analyse', file);
    else if (isText(file) && looksLikeSave(file.text()))
      await this.loadSave(file.text(), name, file.origin);
    else await this.openBoard(file, name);
  }

  loadSave(text: string, name: string, origin: Origin): Promise<void> {
    return watchOrLoad(this.host, this.session, gameFormat.decode(text), { name, origin });
  }

  /** The save file of the game on the screen, with the clock as it stands now. */
  saveText(): string {
    this.session.save();
    return gameFormat.encode(watchedOrOwnLog(this.session));
  }

  /** A finished game is shared as a replay, and any other as its board from the start. */
  shared(): SharedFile {
    const { replay, isOver, game } = this.session;
    const isReplay = replay.value !== undefined || isOver;
    return {
      name: 'mines-game.json',
      content: isReplay ? this.saveText() : gameFormat.encode(logOf(sameBoardSetup(game))),
      about: say(isReplay ? 'common.linkToReplay' : 'common.linkToStart'),
    };
  }

  private async openBoard(file: OpenedFile, name: string): Promise<void> {
    const read = readBoardFile(file, LARGEST_SIDE);
    const start = await this.startWork.run('start', read);
    if (!start) return;
    const needsGuess =
      read.start === undefined ? say('mines.noFairStart') : say('mines.startNeedsGuess');
    const game = logOf<ModernSetup, Move>(dealtSetup(read.board, start.cell, start.needsNoGuess));
    await loadNamed(this.host, this.session, game, {
      name,
      origin: file.origin,
      remarks: [start.needsNoGuess ? say('mines.fairStart') : needsGuess],
    });
  }
}
