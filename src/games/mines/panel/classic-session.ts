import { looksLikeSave } from '../../../core/format';
import { say } from '../../../core/phrase';
import { excerpt } from '../../../core/refusal';
import { freshRandom } from '../../../platform/device';
import type { OpenedFile } from '../../../platform/files';
import { playSound } from '../../../platform/sound';
import { StoredSignal } from '../../../platform/storage';
import { Viewport } from '../../../stage/viewport';
import { announce } from '../../../ui/announce';
import { mayReplace } from '../../../ui/dialog';
import { attempt, clearNotice, tell } from '../../../ui/notice';
import { readBoard } from '../rules/board-text';
import { CLASSIC_SIDE, classicOn, newClassic, playStep, type ClassicGame } from '../rules/classic';
import { parseMoves } from '../rules/commands';
import { OPEN, type Move } from '../rules/field';
import { classicFormat, classicSetupFormat, LONGEST_NAME } from '../rules/formats';
import { Slots, type Typable } from './slots';
import { playChange } from './sounds';
import { describeChange } from './spoken';

export class ClassicSession implements Typable {
  readonly setup = new StoredSignal(classicSetupFormat, () => ({
    width: 8,
    height: 8,
    density: 15,
  }));
  readonly game = new StoredSignal(classicFormat, () =>
    newClassic({ width: 8, height: 8 }, 15, freshRandom()),
  );
  readonly slots: Slots = new Slots('mines-slots', this);
  readonly viewport = new Viewport();
  lastCell = 0;

  async startAgain(): Promise<void> {
    const { field, steps } = this.game.value;
    const inProgress = field.phase === 'playing' && steps > 0;
    if (!(await mayReplace(inProgress))) return;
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

  playLine(line: string): void {
    this.step(parseMoves(this.game.value.field.board, line));
  }

  saveText(): string | undefined {
    return this.game.value.field.phase === 'playing'
      ? classicFormat.encode(this.game.value)
      : undefined;
  }

  loadText(save: string, name: string): void {
    void this.offer(classicFormat.decode(save), name);
  }

  async openFile(file: OpenedFile): Promise<void> {
    const text = file.text();
    const game = looksLikeSave(text)
      ? classicFormat.decode(text)
      : classicOn(readBoard(text, CLASSIC_SIDE.max));
    await this.offer(game, excerpt(file.name, LONGEST_NAME));
  }

  private async offer(game: ClassicGame, name: string): Promise<void> {
    const isOpen = this.game.value.field.phase === 'playing';
    if (!(await mayReplace(isOpen, say('mines.confirmLoad', { name }), say('mines.load')))) return;
    this.begin(game);
    tell(say('mines.loaded', { name }));
  }

  private begin(game: ClassicGame): void {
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
    announce(describeChange(before.field, after.field, this.lastCell));
  }
}
