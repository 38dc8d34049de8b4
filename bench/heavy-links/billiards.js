import { range } from '../../src/core/geometry';
import { packShared } from '../../src/core/sharing/share';
import { logOf } from '../../src/engine/move-log';
import { tableFormat } from '../../src/games/billiards/rules/editor/formats';
import { freeFormat } from '../../src/games/billiards/rules/free/formats';
import { MOST_STROKES, newFreeTable } from '../../src/games/billiards/rules/free/free-table';
import { golfFormat } from '../../src/games/billiards/rules/golf/formats';
import { HOLES, shotLimitOf } from '../../src/games/billiards/rules/golf/golf';
import { turnFormat } from '../../src/games/billiards/rules/match/formats';
import { FULL_POWER } from '../../src/games/billiards/rules/physics/shot';
import { puzzleFormat } from '../../src/games/billiards/rules/puzzles/formats';
import { MOST_SHOTS } from '../../src/games/billiards/rules/round/round';
import {
  bumper,
  gate,
  pond,
  sand,
  slant,
  turtle,
  wall,
} from '../../src/games/billiards/rules/table/items';
import { challengeOf } from './challenge';

const crowd = range(200).map((index) =>
  turtle(-300 + 30 * (index % 20), -220 + 30 * Math.floor(index / 20)),
);
const tableOf = (layout) => tableFormat.encode({ name: 'Heavy', layout });

/** The most shots, on the largest table. The stored positions are forged, and as many as fit the link. */
async function longChallenge() {
  const layout = [turtle(0, 0), pond(50, 0), ...range(2000).map(() => wall(200, 200, 220, 220))];
  const setup = { id: 'own/1', layout, facts: { scenery: 'garden', solution: [] } };
  const save = JSON.parse(puzzleFormat.encode(logOf(setup)));
  for (let turtles = 40; ; turtles--) {
    const before = Array(turtles).fill(save.data.positions[0]);
    const turnAt = (vx) => ({ before, shot: { turtle: 0, vx, vy: 0 }, penalties: 0 });
    save.data.turns = [...Array(MOST_SHOTS - 1).fill(turnAt(0)), turnAt(5)];
    const text = challengeOf('billiards-puzzle', JSON.stringify(save));
    if (await packShared(Buffer.from(text))) return text;
  }
}

/** The longest match that a link may hold. Both sides keep missing. */
const longMatch = () =>
  turnFormat.encode({
    id: '1',
    table: 'six',
    rack: 'rows',
    side: 'yellow',
    name: 'Anna',
    strokes: range(MOST_SHOTS).map((index) => [0, index % 2 ? 2 : -2]),
  });

/** Every shot bounces between stacks of bumpers until it is stopped by force. */
function trappedGolf() {
  const bumpers = range(29).flatMap(() => [bumper(-45, 0), bumper(45, 0)]);
  const hole = { par: 1, layout: [turtle(0, 0), pond(250, 180), ...bumpers] };
  const course = { seed: 'trap', scenery: 'wood', holes: Array(HOLES).fill(hole) };
  const onHole = range(shotLimitOf(hole)).map(() => ({ turtle: 0, vx: FULL_POWER, vy: 0 }));
  const moves = range(HOLES).flatMap(() => ['nextHole', ...onHole]);
  return challengeOf(
    'billiards-golf',
    golfFormat.encode(logOf({ course, players: 1 }, moves.slice(1))),
  );
}

function busyDrawing() {
  const layout = [...crowd, ...range(2200).map(() => bumper(0, 200, 120))];
  const table = newFreeTable(
    layout,
    range(200).map(() => ({ x: 0, y: 0 })),
  );
  range(200).forEach((index) => table.simulation.shoot({ turtle: index, vx: 900, vy: 400 }));
  return freeFormat.encode({
    ...table,
    strokes: Array(MOST_STROKES).fill([-300, -200, 300, 200, 0]),
  });
}

/** Walls, logs, gates and ground, each as large as the table. */
const stackedItems = () =>
  range(500).flatMap(() => [wall, slant, gate, sand].map((make) => make(-320, -200, 320, 240)));

export const links = [
  { name: 'a challenge of 2,000 shots among 2,000 walls', mode: 'puzzles', content: longChallenge },
  {
    name: 'a table of 2,000 stacked items, in the editor',
    mode: 'editor',
    content: () =>
      tableOf([turtle(0, -220), ...range(200).map(() => pond(0, 0, 120)), ...stackedItems()]),
  },
  {
    name: '200 turtles under 2,000 stacked items, on the Free table',
    mode: 'free',
    content: () => tableOf([...crowd, ...stackedItems()]),
  },
  { name: 'a drawing with 6,000 lines and 200 racing turtles', mode: 'free', content: busyDrawing },
  { name: 'a match of 2,000 shots', mode: 'match', content: longMatch },
  { name: 'a round of golf between bumpers', mode: 'golf', content: trappedGolf },
  {
    name: '2,000 rectangles as large as the table',
    mode: 'classic',
    content: () => '-320 240 640 400\n'.repeat(2000),
  },
];
