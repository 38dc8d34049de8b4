import { looksLikeSave } from '../../../core/format';
import { excerpt, Refusal } from '../../../core/refusal';
import { freshRandom } from '../../../platform/device';
import type { OpenedFile } from '../../../platform/files';
import { playSound } from '../../../platform/sound';
import { Kept } from '../../../platform/storage';
import { Viewport } from '../../../stage/viewport';
import { ask, closeDialog } from '../../../ui/dialog';
import { common } from '../../../ui/messages';
import { attempt, clearNotice, tell } from '../../../ui/notice';
import { readBoard } from '../rules/board-text';
import { CLASSIC_SIDE, classicOn, newClassic, playStep, type ClassicGame } from '../rules/classic';
import { parseCommand, parseMoves } from '../rules/commands';
import { OPEN, type Move } from '../rules/field';
import { classicFormat, classicSetupFormat, slotsFormat } from '../rules/formats';
import { say as rules } from '../rules/messages';
import { say } from './messages';
import { playChange } from './sounds';

const LONGEST_NAME = 40;

const sameName = (a: string, b: string) =>
  a.localeCompare(b, 'en', { sensitivity: 'accent' }) === 0;

export class ClassicSession {
  readonly setup = new Kept(classicSetupFormat, () => ({ width: 8, height: 8, density: 15 }));
  readonly game = new Kept(classicFormat, () =>
    newClassic({ width: 8, height: 8 }, 15, freshRandom()),
  );
  readonly slots = new Kept(slotsFormat, () => []);
  readonly viewport = new Viewport();
  lastCell = 0;

  async startAgain(): Promise<void> {
    const { field, steps } = this.game.value;
    const inProgress = field.phase === 'playing' && steps > 0;
    if (inProgress && !(await ask(common.abandon, common.newGame))) return;
    closeDialog();
    attempt(() =>
      this.begin(newClassic(this.setup.value, this.setup.value.density, freshRandom())),
    );
  }

  /** A click or a tap. On an open cell it is a slip of the hand, not an error. */
  point(move: Move): void {
    const { field } = this.game.value;
    if (field.phase === 'playing' && field.marks[move.cell] !== OPEN)
      attempt(() => this.step([move]));
  }

  /** Throws a `Refusal` for a line that cannot be played. */
  type(line: string): void {
    const command = parseCommand(line);
    if (command.kind === 'moves') this.step(parseMoves(this.game.value.field.board, command.text));
    else if (command.kind === 'save') this.save(command.name);
    else if (command.kind === 'load') this.load(command.name);
    else if (command.kind === 'new') void this.startAgain();
    else if (command.kind === 'quit') location.hash = '#/';
  }

  load(name: string): void {
    const slot = this.slots.value.find((each) => sameName(each.name, name));
    if (!slot) throw new Refusal(say.noSuchSave({ name: excerpt(name, LONGEST_NAME) }));
    void this.offer(classicFormat.decode(slot.save), slot.name);
  }

  async remove(name: string): Promise<void> {
    const label = common.remove({ name });
    if (await ask(say.confirmRemove({ name }), label))
      this.slots.value = this.slots.value.filter((slot) => slot.name !== name);
  }

  async openFile(file: OpenedFile): Promise<void> {
    const text = file.text();
    const game = looksLikeSave(text)
      ? classicFormat.decode(text)
      : classicOn(readBoard(text, CLASSIC_SIDE.max));
    await this.offer(game, excerpt(file.name, LONGEST_NAME));
  }

  private save(name: string): void {
    if (this.game.value.field.phase !== 'playing') throw new Refusal(rules.saveOnlyInGame);
    if (name.length > LONGEST_NAME) throw new Refusal(say.nameTooLong({ limit: LONGEST_NAME }));
    const others = this.slots.value.filter((slot) => !sameName(slot.name, name));
    this.slots.value = [{ name, save: classicFormat.encode(this.game.value) }, ...others];
    tell(rules.saved({ name }));
    playSound('chime');
  }

  private async offer(game: ClassicGame, name: string): Promise<void> {
    if (
      this.game.value.field.phase === 'playing' &&
      !(await ask(rules.confirmLoad({ name }), say.load))
    )
      return;
    closeDialog();
    this.begin(game);
    tell(rules.loaded({ name }));
  }

  private begin(game: ClassicGame): void {
    clearNotice();
    this.lastCell = 0;
    this.game.value = game;
    playSound('launch');
  }

  private step(moves: Move[]): void {
    const before = this.game.value;
    const after = playStep(before, moves);
    clearNotice();
    this.lastCell = moves[moves.length - 1].cell;
    this.game.value = after;
    playChange(before.field, after.field);
  }
}
