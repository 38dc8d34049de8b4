import { computed, signal } from '@preact/signals';
import { looksLikeSave, looksLikeSaveOf } from '../../../storage/format';
import { clamp } from '../../../core/geometry';
import type { Size } from '../../../core/limits';
import { numeral, say } from '../../../core/language/phrase';
import { together, type Unbind } from '../../../core/unbind';
import { resumed } from '../../../engine/play';
import { follow } from '../../../session/follow';
import { History } from '../../../session/history';
import type { Host } from '../../../session/host';
import type { OpenedFile, Opener, SharedFile } from '../../../session/files';
import type { Mode } from '../../../session/mode';
import { Workspace } from '../../../session/workspace';
import type { Analysis, Findings } from '../rules/hints/analysis';
import { cellName, type Cell } from '../rules/board/board';
import { refuseReplays } from '../rules/files/board-file';
import { LARGEST_FILE } from '../rules/files/board-text';
import { classicFormat } from '../rules/classic/formats';
import { classicRules } from '../rules/classic/rules';
import { positionFormat } from '../rules/formats';
import { gameFormat } from '../rules/modern/formats';
import { modernRules } from '../rules/modern/rules';
import { stepsOf } from '../rules/hints/hint-steps';
import { NO_CLUE } from '../rules/solver/knowledge';
import { isInDoubt } from '../rules/solver/odds';
import {
  CLOSED,
  closedPosition,
  fieldShowing,
  FLAG,
  painted,
  positionFromRows,
  positionOf,
  type Position,
} from '../rules/board/position';
import { positionIn, readPositionText, writePosition } from '../rules/files/position-text';
import type { MinesJobs } from './jobs';
import { describeCell } from './spoken';
import { Walkthrough } from './walkthrough';

/** A tap asks about a cell, or paints one of a `.mine` file's symbols on it. */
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

/** The share of mines for a text that has none: about that of an Intermediate board. */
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
  /** The player has cancelled the work on this position. */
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

  /** The latest answer, with the position that it is of. An outdated one is dropped if no new one is coming. */
  get analysed() {
    const answer = this.answer.value;
    const { width, height } = this.position.value;
    const fits = answer?.position.width === width && answer.position.height === height;
    return fits && !this.isStopped.value ? answer : undefined;
  }

  /** Only once they are of the position on show. */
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

  /** A stroke is undone as one, so only its first change `isNew`. Says whether the cell changed. */
  paint(cell: Cell, symbol: string, isNew = true): boolean {
    const position = painted(this.session.state, cell, symbol);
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

  /** The reason for the plainest move, or its next step. */
  explain(): void {
    const { safe = [], mines = [] } = this.findings ?? {};
    if (this.walkthrough.step) this.walkthrough.next();
    else if (safe.length + mines.length > 0) void this.showReason(safe.length > 0 ? safe : mines);
  }

  async analyse(): Promise<void> {
    const position = this.position.peek();
    this.walkthrough.clear();
    this.isStopped.value = false;
    await this.host.tryLater(async () => {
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
    if (!isInDoubt(chance)) return void this.showReason([cell]);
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
    await this.host.tryLater(async () => {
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
