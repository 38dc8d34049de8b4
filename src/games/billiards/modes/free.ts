import { signal } from '@preact/signals';
import type { Point } from '../../../core/geometry';
import { say } from '../../../core/language/phrase';
import type { Unbind } from '../../../core/unbind';
import type { OpenedFile, Opener, SharedFile } from '../../../session/files';
import type { Origin } from '../../../session/formats';
import type { Host } from '../../../session/host';
import type { Mode } from '../../../session/mode';
import { Workspace } from '../../../session/workspace';
import { looksLikeSave, looksLikeSaveOf } from '../../../storage/format';
import { LARGEST_FILE } from '../rules/classic/obd';
import { tableFormat } from '../rules/editor/formats';
import { freeFormat } from '../rules/free/formats';
import {
  addTurtle,
  MOST_STROKES,
  newFreeTable,
  penTo,
  startingPlaces,
  step,
  type FreeTable,
} from '../rules/free/free-table';
import type { Shot } from '../rules/physics/shot';
import { Simulation } from '../rules/physics/simulation';
import { wallsFrom, type Layout } from '../rules/table/layout';
import { TABLE } from '../rules/table/table';
import { handOver } from './handover';
import type { BilliardsJobs } from './jobs';
import { openObd } from './open-obd';
import { SLOW_MOTION, storedSettings, turtlesLeft, type Playable } from './playable';
import { BUNDLED_RECTANGLES, REPLACE_TABLE, RESET_TURTLES } from './sandbox';

const MOST_ITEMS_WITHOUT_WORKER = 100;
/** Counts the pairs of a turtle or bumper and anything that it could hit. */
const MOST_PAIRS_IN_MOTION = 5000;

const REPLACE_DRAWING = {
  text: say('billiards.confirmReplaceDrawing'),
  agree: say('common.replace'),
};

/** A sandbox in which turtles draw. They can be shot while they move, so there are no turns and no log. */
export class FreeMode implements Mode, Playable {
  readonly work = this.host.newWork<BilliardsJobs>();
  readonly settings = storedSettings(this.host);
  /** A copy of the table from the moment of the last shot, for watching that shot again. */
  readonly lastShot = signal<Simulation | undefined>();
  readonly session = new Workspace<FreeTable, Simulation>(this.host, {
    format: freeFormat,
    first: () => newFreeTable(wallsFrom(BUNDLED_RECTANGLES)),
    autosaves: true,
    onReplaced: () => (this.lastShot.value = undefined),
  });
  readonly files: Opener = { maxBytes: LARGEST_FILE, open: (file) => this.openFile(file) };

  constructor(private readonly host: Host) {}

  get simulation(): Simulation {
    return this.session.state.simulation;
  }

  get shown(): Simulation {
    return this.session.replay.value?.subject ?? this.simulation;
  }

  open(): Unbind {
    return () => this.work.cancel();
  }

  shared(): SharedFile {
    this.endLines();
    const content = freeFormat.encode(this.session.state);
    return { name: 'free-table.json', content, about: say('billiards.linkToFree') };
  }

  receive(layout: Layout): Promise<boolean> {
    return this.useLayout(layout, { kind: 'given' });
  }

  editCopy(): void {
    handOver(this.host, 'editor', { name: '', layout: this.simulation.layout });
  }

  canShoot(turtle: number): boolean {
    return this.simulation.turtles.at(turtle)?.sunk === false;
  }

  shoot(shot: Shot): void {
    const { simulation, session } = this;
    penTo(session.state, shot.turtle, simulation.positions[shot.turtle], this.settings.value.pen);
    this.lastShot.value = new Simulation().copy(simulation.shoot(shot));
    session.edit();
    this.host.playSound('launch');
  }

  step(): void {
    if (this.session.replay.value) return this.shown.step();
    const table = this.session.state;
    const linesBefore = table.strokes.length;
    step(table, this.settings.value.pen);
    if (table.strokes.length < linesBefore)
      this.host.tell(say('billiards.oldLinesGone', { limit: MOST_STROKES }));
    const { events } = table.simulation;
    if (events.length > 0) this.session.refresh();
    if (events.some(({ kind }) => kind === 'sunk'))
      this.host.announce(say('billiards.turtlesLeft', { count: turtlesLeft(table.simulation) }));
  }

  continueReplay(): void {
    this.session.stopWatching();
  }

  watchLastShot(): void {
    const start = this.lastShot.value;
    if (start) this.session.watch(new Simulation().copy(start), Infinity, SLOW_MOTION);
  }

  addAt(at: Point): void {
    if (!this.host.tryAction(() => addTurtle(this.session.state, at))) return;
    this.session.edit();
    this.host.playSound('pop');
  }

  addAnywhere(): void {
    const random = this.host.freshRandom();
    const { simulation } = this;
    const at = { x: random.between(TABLE.x, -TABLE.x), y: random.between(TABLE.y, -TABLE.y) };
    const hasRoom = (near: Point) => simulation.hasRoomAt(near);
    this.addAt(simulation.terrain.space.freeNear(at, TABLE.width, hasRoom) ?? at);
  }

  setSchoolRule(isOn: boolean): void {
    this.simulation.chance = isOn ? this.host.freshRandom() : undefined;
    this.session.update();
  }

  setPen(pen: boolean): void {
    this.endLines();
    this.settings.patch({ pen });
  }

  /** Ends every line where its turtle is now, so that the drawing is complete. */
  endLines(): void {
    this.simulation.positions.forEach((turtle, index) =>
      penTo(this.session.state, index, turtle, this.settings.value.pen),
    );
  }

  async wipe(): Promise<void> {
    const { session } = this;
    const question = { text: say('billiards.confirmWipe'), agree: say('billiards.wipe') };
    this.endLines();
    if (session.state.strokes.length === 0 || !(await this.host.ask(question))) return;
    // The turtles may have moved on while the question was open.
    this.endLines();
    session.update({ ...session.state, strokes: [] });
  }

  resetTurtles(): Promise<boolean> {
    const { origin } = this.session.attempt;
    return this.host.tryAsync(() => this.useLayout(this.simulation.layout, origin, RESET_TURTLES));
  }

  /** The drawing stays on the new table, because only `wipe` removes it. */
  private async useLayout(
    layout: Layout,
    origin: Origin,
    question = REPLACE_TABLE,
  ): Promise<boolean> {
    const isCrowded = layout.length > MOST_ITEMS_WITHOUT_WORKER;
    const places = isCrowded
      ? await this.work.run('startingPlaces', layout)
      : startingPlaces(layout);
    if (!places) return false;
    this.endLines();
    const table = { ...newFreeTable(layout, places), strokes: this.session.state.strokes };
    table.simulation.chance = this.simulation.chance;
    return this.session.replace(table, origin, question);
  }

  /** The turtles of a crowded table are stopped, because a forged file could make a single step take seconds. */
  private openDrawing(table: FreeTable, origin: Origin): Promise<boolean> {
    const { world, layout } = table.simulation;
    if (world.count * (world.count + layout.length) > MOST_PAIRS_IN_MOTION)
      for (let disc = 0; disc < world.count; disc++) world.setVelocity(disc, 0, 0);
    return this.session.replace(table, origin, REPLACE_DRAWING);
  }

  private openFile(file: OpenedFile): unknown {
    const text = file.text();
    if (looksLikeSaveOf(freeFormat, text))
      return this.openDrawing(freeFormat.decode(text), file.origin);
    return looksLikeSave(text)
      ? this.useLayout(tableFormat.decode(text).layout, file.origin)
      : openObd(this.host, text, (boxes) => this.useLayout(wallsFrom(boxes), file.origin));
  }
}
