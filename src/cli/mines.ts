import { range } from '../core/geometry';
import { say, sentences, verbatim, type Phrase } from '../core/language/phrase';
import { parseSize, type Size } from '../core/limits';
import { Refusal } from '../core/refusal';
import { foldCase } from '../core/text/text';
import { newGame, resumed } from '../engine/play';
import { columnName } from '../games/mines/rules/board/board';
import { minesLeft } from '../games/mines/rules/board/field';
import { lateFlagsIn, parseCommand, parseMoves } from '../games/mines/rules/classic/commands';
import { resultText, symbolAt } from '../games/mines/rules/classic/display';
import { classicFormat } from '../games/mines/rules/classic/formats';
import { classicRules, withStep, type ClassicGame } from '../games/mines/rules/classic/rules';
import {
  CLASSIC_SIDE,
  classicBoard,
  parseDensity,
  requireClassicSize,
} from '../games/mines/rules/classic/setup';
import { readBoardFile } from '../games/mines/rules/files/board-file';
import { LARGEST_FILE } from '../games/mines/rules/files/board-text';
import { randomFor, type Call, type Command } from './command';
import { readBytes, readText, shownName } from './files';
import { Prompter } from './prompter';
import { wouldReplace, writeFiles } from './write-files';

function drawing({ state: field }: ClassicGame): Phrase {
  const columns = range(field.board.width);
  const rows = range(field.board.height).map(
    (y) =>
      `${String(y + 1).padStart(2)} ${columns.map((x) => symbolAt(field, y * columns.length + x)).join(' ')}`,
  );
  return verbatim([`   ${columns.map(columnName).join(' ')}`, ...rows].join('\n'));
}

const bytesOf = (game: ClassicGame) => Buffer.from(`${classicFormat.encode(game)}\n`);

const readSize = (text: string) => requireClassicSize(parseSize(text, CLASSIC_SIDE));

/** The school exercise in a terminal. It asks questions until it has a board, and then reads commands. */
class Terminal {
  private readonly random;
  private readonly given: { size?: Size; density?: number };
  private setup: Terminal['given'];
  private game?: ClassicGame;
  /** This game as it was last saved or loaded. A file that holds exactly that is replaced without a question. */
  private lastSave?: Uint8Array;

  constructor(private readonly call: Call) {
    const { size, density, board } = call.flags;
    if (board && (size ?? density)) throw new Refusal(say('command.boardAlone'));
    this.random = randomFor(call);
    this.given = {
      size: size ? readSize(size) : undefined,
      density: density ? parseDensity(density) : undefined,
    };
    this.setup = { ...this.given };
    if (!board) return;
    const file = { name: board, bytes: readBytes(board, LARGEST_FILE) };
    this.game = newGame(classicRules, readBoardFile(file, CLASSIC_SIDE.max).board);
  }

  async run(prompter: Prompter): Promise<void> {
    prompter.say(say('command.minesWelcome'));
    for (let shown: ClassicGame | undefined; ;) {
      const { size, density } = this.setup;
      if (!this.game && size && density !== undefined)
        this.game = newGame(classicRules, classicBoard(size, density, this.random));
      if (this.game && this.game !== shown) this.show((shown = this.game), prompter);
      try {
        const line = await prompter.ask(
          this.game
            ? '> '
            : this.call.translate(say(size ? 'command.askDensity' : 'command.askSize')),
        );
        if (line === undefined || !(await this.carryOut(line, prompter))) return;
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        prompter.say(error.phrase);
      }
    }
  }

  private show(game: ClassicGame, prompter: Prompter): void {
    prompter.say(drawing(game));
    const result = resultText(game.state);
    prompter.say(
      result ?? say('command.tally', { mines: minesLeft(game.state), steps: game.state.steps }),
    );
    if (result) prompter.say(say('command.afterGame'));
  }

  private play(game: ClassicGame, line: string, prompter: Prompter): void {
    const moves = parseMoves(game.state.board, line);
    this.game = withStep(game, moves);
    const late = lateFlagsIn(game.state, moves);
    if (late) prompter.say(late);
  }

  private async save(game: ClassicGame, path: string, prompter: Prompter): Promise<void> {
    const name = shownName(path);
    const content = bytesOf(game);
    const holdsOtherWork =
      wouldReplace({ path, content }) && wouldReplace({ path, content: this.lastSave ?? content });
    if (holdsOtherWork && !(await this.confirm(say('command.confirmReplace', { name }), prompter)))
      return;
    writeFiles([{ path, content }], { keepsBackups: false });
    this.lastSave = content;
    prompter.say(say('mines.saved', { name }));
  }

  /** Carries out a line. Returns false if the player quits. */
  private async carryOut(line: string, prompter: Prompter): Promise<boolean> {
    const command = parseCommand(line);
    const playing = this.game?.state.phase === 'playing' ? this.game : undefined;
    if (command.kind === 'moves') {
      if (this.game) this.play(this.game, line, prompter);
      else if (this.setup.size) this.setup.density = parseDensity(line);
      else this.setup.size = readSize(line);
    } else if (command.kind === 'save') {
      if (!playing) throw new Refusal(say('mines.saveOnlyInGame'));
      await this.save(playing, command.name, prompter);
    } else if (command.kind === 'load') {
      const loaded = resumed(
        classicRules,
        classicFormat.decode(readText(command.name, LARGEST_FILE)),
      );
      const name = shownName(command.name);
      if (playing && !(await this.confirm(say('mines.confirmLoad', { name }), prompter)))
        return true;
      this.game = loaded;
      this.lastSave = bytesOf(loaded);
      prompter.say(say('mines.loaded', { name }));
    } else if (
      command.kind === 'new' &&
      (!playing || (await this.confirm(say('command.confirmNew'), prompter)))
    ) {
      this.game = undefined;
      this.lastSave = undefined;
      this.setup = { ...this.given };
    }
    return command.kind !== 'quit';
  }

  private async confirm(question: Phrase, prompter: Prompter): Promise<boolean> {
    const { translate } = this.call;
    const answer = await prompter.ask(`${translate(sentences(question, say('command.yesOrNo')))} `);
    const yesWords = foldCase(translate(say('command.yesWords'))).split(' ');
    const agreed = ['y', 'yes', ...yesWords].includes(foldCase(answer ?? '').trim());
    if (!agreed) prompter.say(say('command.goesOn'));
    return agreed;
  }
}

export const minesPlay: Command = {
  help: say('command.minesHelp'),
  flags: ['size', 'density', 'seed', 'board'],
  async run(call) {
    const terminal = new Terminal(call);
    const prompter = new Prompter(call.translate);
    await terminal.run(prompter);
    prompter.close();
    return 0;
  },
};
