import { computed, signal } from '@preact/signals';
import { clamp } from '../../../core/geometry';
import { numeral, say } from '../../../core/language/phrase';
import type { Size } from '../../../core/limits';
import { together, type Unbind } from '../../../core/unbind';
import { resumed } from '../../../engine/play';
import type { OpenedFile, Opener, SharedFile } from '../../../session/files';
import { follow } from '../../../session/follow';
import { History } from '../../../session/history';
import type { Host } from '../../../session/host';
import type { Mode } from '../../../session/mode';
import { Workspace } from '../../../session/workspace';
import { looksLikeSave, looksLikeSaveOf } from '../../../storage/format';
import { cellName, type Cell } from '../rules/board/board';
import {
  CLOSED,
  closedPosition,
  fieldShowing,
  FLAG,
  positionFromRows,
  positionOf,
  withSymbol,
  type Position,
} from '../rules/board/position';
import { NO_CLUE } from '../rules/board/view';
import { classicFormat } from '../rules/classic/formats';
import { classicRules } from '../rules/classic/rules';
import { refuseReplays } from '../rules/files/board-file';
import { LARGEST_FILE } from '../rules/files/board-text';
import { positionIn, readPositionText, writePosition } from '../rules/files/position-text';
import { positionFormat } from '../rules/formats';
import type { Analysis, Findings } from '../rules/hints/analysis';
import { stepsOf } from '../rules/hints/hint-steps';
import { gameFormat } from '../rules/modern/formats';
import { modernRules } from '../rules/modern/rules';
import { isUncertain } from '../rules/solver/odds';
import type { MinesJobs } from './jobs';
import { describeCell } from './spoken';
import { Walkthrough } from './walkthrough';

/** What a tap does. It either asks about a cell, or paints a symbol of a `.mine` file on it. */
export const TOOLS = ['ask', CLOSED, FLAG, '0', '1', '2', '3', '4', '5', '6', '7', '8'] as const;

const EXAMPLE = [
  '0001HHHH',
  '0002HHHH',
  '0001HHHH',
  '1112HHHH',
  'HHH2HHHH',
  'HHHHHHHH',
  'HHHHHHHH',
];

/** The fraction of mines for a text that does not give their number. It is about that of an Intermediate board. */
const USUAL_DENSITY = 0.16;

const REPLACE = { text: say('mines.analyse.confirm'), agree: say('common.replace') };

function positionSavedIn(text: string): Position {
  if (looksLikeSaveOf(classicFormat, text))
    return positionOf(resumed(classicRules, classicFormat.decode(text)).state);
  if (looksLikeSaveOf(positionFormat, text)) return positionFormat.decode(text);
  return positionOf(resumed(modernRules, gameFormat.decode(text)).state);
}

export class AnalyseMode implements Mode {
  readonly walkthrough = new Walkthrough(this.host);
  readonly work = this.host.newWork<MinesJobs>();
  /** True if the player has cancelled the analysis of this position. */
  readonly isStopped = signal(false);
  readonly cursor = signal<Cell | undefined>();
  readonly session: Workspace<Position> = new Workspace(this.host, {
    format: positionFormat,
    first: () => positionFromRows(EXAMPLE, 10),
    onReplaced: () => {
      this.history.forget();
      this.cursor.value = undefined;
    },
  });
  readonly history = new History<Position>(this.host, {
    read: () => this.session.state,
    write: (position) => this.session.edit(position),
  });
  readonly tool = this.session.tool(TOOLS);
  readonly files: Opener = { maxBytes: LARGEST_FILE, open: (file) => this.openFile(file) };
  private readonly position = computed(() => this.session.state);
  readonly field = computed(() => fieldShowing(this.position.value));
  /** The latest answer. It stays up while the next is worked out, so that the odds do not blink. */
  private readonly answer = signal<{ position: Position; analysis: Analysis } | undefined>();

  constructor(private readonly host: Host) {}

  /**
   * The latest answer, with its position. It is undefined if the size has changed, or if the analysis was cancelled.
   */
  get analysed() {
    const answer = this.answer.value;
    const { width, height } = this.position.value;
    const fits = answer?.position.width === width && answer.position.height === height;
    return fits && !this.isStopped.value ? answer : undefined;
  }

  /** It is undefined until the position on the screen has been analysed. */
  get findings(): Findings | undefined {
    const answer = this.answer.value;
    return answer?.position === this.position.value && 'odds' in answer.analysis
      ? answer.analysis
      : undefined;
  }

  open(): Unbind {
    return together(
      follow(
        () => this.position.value,
        () => void this.analyse(),
      ),
      () => this.work.cancel(),
    );
  }

  receive(parcel: Position | OpenedFile): Promise<unknown> {
    return 'bytes' in parcel
      ? this.openFile(parcel)
      : this.session.replace(parcel, { kind: 'given' }, REPLACE);
  }

  shared(): SharedFile {
    return { name: 'position.mine', content: writePosition(this.session.state) };
  }

  describe(cell: Cell) {
    return describeCell(this.field.value, cell, this.findings?.odds.chances[cell]);
  }

  /**
   * Returns whether the cell changed. `isNew` is true only for the first cell of a stroke, so that one undo takes it
   * all back.
   */
  paint(cell: Cell, symbol: string, isNew = true): boolean {
    const position = withSymbol(this.session.state, cell, symbol);
    if (position === this.session.state) return false;
    if (isNew) this.history.change(position);
    else this.session.edit(position);
    this.host.playSound(symbol === FLAG ? 'pop' : 'tap');
    this.host.announce(this.describe(cell));
    return true;
  }

  toggleFlag(cell: Cell): void {
    this.paint(cell, this.session.state.flags.includes(cell) ? CLOSED : FLAG);
  }

  useTool(cell: Cell): void {
    if (this.tool.value === 'ask') this.ask(cell);
    else this.paint(cell, this.tool.value);
  }

  setMineCount(wanted: number): void {
    const position = this.session.state;
    const mineCount = clamp(wanted, 0, position.clues.length);
    if (mineCount !== position.mineCount) this.history.change({ ...position, mineCount });
  }

  async startBlank(size: Size, mines: number): Promise<void> {
    if (await this.session.replace(closedPosition(size, mines), { kind: 'fresh' }, REPLACE))
      this.tool.value = '1';
  }

  /** Shows the proof of the simplest move. If one is already shown, this goes on to its next step. */
  explain(): void {
    const { safe = [], mines = [] } = this.findings ?? {};
    if (this.walkthrough.step) this.walkthrough.next();
    else if (safe.length + mines.length > 0) void this.showReason(safe.length > 0 ? safe : mines);
  }

  async analyse(): Promise<void> {
    const position = this.position.peek();
    this.walkthrough.clear();
    this.isStopped.value = false;
    await this.host.tryAsync(async () => {
      const analysis = await this.work.run('analyse', position);
      if (analysis) this.answer.value = { position, analysis };
    });
    this.isStopped.value =
      this.work.progress.value === undefined && this.answer.value?.position !== this.position.value;
  }

  private ask(cell: Cell): void {
    const position = this.session.state;
    const chance = this.findings?.odds.chances[cell];
    this.walkthrough.clear();
    this.host.clearNotice();
    if (position.clues[cell] !== NO_CLUE || chance === undefined)
      return this.host.tell(say('mines.analyse.howToPaint'));
    if (!isUncertain(chance)) return void this.showReason([cell]);
    const text = say(
      this.findings?.odds.exact ? 'mines.analyse.chance' : 'mines.analyse.roughChance',
      {
        cell: cellName(position, cell),
        percent: numeral(clamp(100 * chance, 0.01, 99.99)),
      },
    );
    this.host.tell(text);
    this.host.playSound('tick');
  }

  private async showReason(cells: Cell[]): Promise<void> {
    const position = this.session.state;
    await this.host.tryAsync(async () => {
      const proof = await this.work.run('reason', { position, cells });
      if (!proof) return;
      this.host.clearNotice();
      this.walkthrough.show(stepsOf(position, proof, true), true);
      this.host.playSound('chime');
    });
  }

  private async openFile(file: OpenedFile): Promise<void> {
    refuseReplays(file.name);
    const text = file.text();
    if (looksLikeSave(text)) {
      await this.session.replace(positionSavedIn(text), file.origin, REPLACE);
      return;
    }
    const read = readPositionText(text);
    const mines = read.mines ?? Math.ceil(USUAL_DENSITY * read.rows.join('').length);
    const isOpened = await this.session.replace(positionIn(read, mines), file.origin, REPLACE);
    if (isOpened && read.mines === undefined)
      this.host.tell(say('mines.analyse.noCount', { mines }));
  }
}
