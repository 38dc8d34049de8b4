import { signal } from '@preact/signals';
import { looksLikeSave, looksLikeSaveOf } from '../../../storage/format';
import type { Point } from '../../../core/geometry';
import { say } from '../../../core/language/phrase';
import type { Origin } from '../../../session/formats';
import type { Host } from '../../../session/host';
import type { OpenedFile, SharedFile } from '../../../session/files';
import { Workspace } from '../../../session/workspace';
import { freeFormat, tableFormat } from '../rules/formats';
import { addTurtle, MOST_STROKES, newFreeTable, penTo, step, type FreeTable } from '../rules/free';
import { firstPositions, wallsFrom, type Layout } from '../rules/table/layout';
import { LARGEST_FILE } from '../rules/classic/obd';
import { Simulation } from '../rules/physics/simulation';
import { TABLE } from '../rules/table/table';
import { openObd } from './open-obd';
import { setupOn, turtlesLeft, watchSlowly, type Playable, type ShotReplay } from './playable';
import { BUNDLED_RECTANGLES, REPLACE_TABLE, RESET_TURTLES } from './tables';

const REPLACE_DRAWING = {
  text: say('billiards.confirmReplaceDrawing'),
  agree: say('common.replace'),
};

export function freeMode(host: Host) {
  /** A table that has no turtle gets one, as near the centre as there is room. */
  function tableOn(layout: Layout): FreeTable {
    const table = newFreeTable(layout);
    const place =
      firstPositions(layout).length === 0 &&
      table.simulation.terrain.room.freeNear({ x: 0, y: 40 }, TABLE.width);
    if (place) host.tryAction(() => addTurtle(table, place));
    return table;
  }

  const setup = setupOn(host);
  const lastShot = signal<Simulation | undefined>();
  const session = new Workspace<FreeTable, ShotReplay>(host, {
    format: freeFormat,
    first: () => tableOn(wallsFrom(BUNDLED_RECTANGLES)),
    autosaves: true,
    onReplaced: () => (lastShot.value = undefined),
  });

  function addAt(at: Point): void {
    if (!host.tryAction(() => addTurtle(session.state, at))) return;
    session.edit();
    host.playSound('pop');
  }

  const play: Playable = {
    session,
    setup,
    addAt,
    get simulation() {
      return session.state.simulation;
    },
    canShoot: (turtle) => play.simulation.turtles.at(turtle)?.sunk === false,
    shoot(shot) {
      penTo(session.state, shot.turtle, play.simulation.positions[shot.turtle], setup.value.pen);
      lastShot.value = new Simulation().copy(play.simulation.shoot(shot));
      session.edit();
      host.playSound('launch');
    },
    step() {
      const table = session.state;
      const lines = table.strokes.length;
      step(table, setup.value.pen);
      if (table.strokes.length < lines)
        host.tell(say('billiards.oldLinesGone', { limit: MOST_STROKES }));
      const { happenings } = table.simulation;
      if (happenings.length > 0) session.refresh();
      if (!happenings.some(({ kind }) => kind === 'sunk')) return;
      host.announce(say('billiards.turtlesLeft', { count: turtlesLeft(table.simulation) }));
    },
  };

  function addAnywhere(): void {
    const random = host.freshRandom();
    const { simulation } = play;
    const at = { x: random.between(TABLE.x, -TABLE.x), y: random.between(TABLE.y, -TABLE.y) };
    addAt(
      simulation.terrain.room.freeNear(at, TABLE.width, (near) => simulation.hasRoomAt(near)) ?? at,
    );
  }

  function watchLast(): void {
    if (lastShot.value) watchSlowly(session, new Simulation().copy(lastShot.value));
  }

  function setClassicRule(on: boolean): void {
    play.simulation.chance = on ? host.freshRandom() : undefined;
    session.update();
  }

  /** Ends every line where its turtle is now. */
  function liftPens(): void {
    play.simulation.positions.forEach((turtle, index) =>
      penTo(session.state, index, turtle, setup.value.pen),
    );
  }

  function setPen(pen: boolean): void {
    liftPens();
    setup.patch({ pen });
  }

  async function wipe(): Promise<void> {
    const question = { text: say('billiards.confirmWipe'), agree: say('billiards.wipe') };
    liftPens();
    if (session.state.strokes.length === 0 || !(await host.ask(question))) return;
    liftPens();
    session.update({ ...session.state, strokes: [] });
  }

  function use(layout: Layout, origin: Origin, question = REPLACE_TABLE): Promise<boolean> {
    liftPens();
    // Only `wipe` takes the drawing away.
    const table = { ...tableOn(layout), strokes: session.state.strokes };
    table.simulation.chance = play.simulation.chance;
    return session.replace(table, origin, question);
  }

  function open(file: OpenedFile) {
    const text = file.text();
    if (looksLikeSaveOf(freeFormat, text))
      return session.replace(freeFormat.decode(text), file.origin, REPLACE_DRAWING);
    return looksLikeSave(text)
      ? use(tableFormat.decode(text).layout, file.origin)
      : openObd(host, text, (rectangles) => use(wallsFrom(rectangles), file.origin));
  }

  function shared(): SharedFile {
    liftPens();
    const content = freeFormat.encode(session.state);
    return { name: 'free-table.json', content, about: say('billiards.linkToFree') };
  }

  return {
    session,
    play,
    lastShot,
    addAnywhere,
    watchLast,
    setClassicRule,
    liftPens,
    setPen,
    wipe,
    resetTurtles: () => use(play.simulation.layout, session.attempt.origin, RESET_TURTLES),
    receive: (layout: Layout) => use(layout, { kind: 'given' }),
    files: { maxBytes: LARGEST_FILE, open },
    shared,
  };
}

export type FreeMode = ReturnType<typeof freeMode>;
