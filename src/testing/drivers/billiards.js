import { expect } from 'vitest';
import { Random } from '../../core/random';
import { ClassicMode } from '../../games/billiards/modes/classic';
import { EditorMode } from '../../games/billiards/modes/editor';
import { FreeMode } from '../../games/billiards/modes/free';
import { GolfMode } from '../../games/billiards/modes/golf';
import { MatchMode } from '../../games/billiards/modes/match';
import { PuzzleMode } from '../../games/billiards/modes/puzzle';
import solutions from '../../games/billiards/rules/golf/course-solutions.json';
import { holeIndexOf, playerOf } from '../../games/billiards/rules/golf/golf';
import { CUE } from '../../games/billiards/rules/match/match';
import { PUZZLES } from '../../games/billiards/rules/puzzles/puzzles';
import { fileOf } from '../device';

const TABLE = fileOf({ content: '100 100 40 40\n' });
const BUMPER = { kind: 'bumper', x: 0, y: 100, radius: 20 };
const NUDGE = { turtle: 0, vx: 0, vy: 0.5 };

/** Plays a shot and shows it to its end. */
export function shoot({ play }, shot) {
  play.shoot(shot);
  expect(play.isRolling.value, 'the shot is legal').toBe(true);
  while (play.isRolling.value) play.step();
}

const openTable = (mode) => mode.files.open(TABLE);

export const drivers = {
  'billiards/puzzles': {
    create: (host) => new PuzzleMode(host),
    work: (mode) => shoot(mode, NUDGE),
    replacers: {
      Retry: (mode) => mode.session.retry(),
      'another table': (mode) => mode.pick(PUZZLES[5]),
    },
    finish(mode) {
      while (mode.session.history.canUndo) mode.session.history.undo();
      mode.facts.solution.forEach((shot) => shoot(mode, shot));
    },
    hints: {
      hint(mode) {
        mode.session.history.undo();
        return mode.showHint();
      },
    },
    best: (mode) => mode.campaign.starsText(),
    // A table that was solved with a hint keeps its stars too, though fewer.
    alwaysScores: true,
  },
  'billiards/golf': {
    create: (host) => new GolfMode(host),
    work: (mode) => shoot(mode, NUDGE),
    replacers: {
      'New game': (mode) => mode.session.beginFresh(),
      'two players': (mode) => mode.begin(mode.session.state.course, 2),
    },
    // The first hole runs out of shots, and the others are played by their stored solutions.
    finish(mode) {
      const { session } = mode;
      while (playerOf(session.state) !== undefined) shoot(mode, NUDGE);
      while (!session.isOver) {
        mode.goOn();
        solutions[`garden-${holeIndexOf(session.state) + 1}`].forEach((shot) => shoot(mode, shot));
      }
    },
    hints: { hint: (mode) => mode.showHint() },
  },
  'billiards/match': {
    create: (host) => new MatchMode(host),
    work(mode) {
      mode.choose({ opponent: 'friend' });
      shoot(mode, NUDGE);
    },
    replacers: { 'New match': (mode) => mode.session.beginFresh() },
    finish(mode) {
      const random = Random.seeded(1);
      while (!mode.session.isOver)
        shoot(mode, { turtle: CUE, vx: random.between(-9, 9), vy: random.between(-9, 9) });
    },
  },
  'billiards/free': {
    create: (host) => new FreeMode(host),
    work: (mode) => mode.addAnywhere(),
    replacers: { 'a file': openTable, 'a table from the editor': (mode) => mode.receive([BUMPER]) },
    view: ({ simulation }) => ({ layout: simulation.layout, turtles: simulation.turtles.length }),
  },
  'billiards/editor': {
    create: (host) => new EditorMode(host),
    work: (mode) => mode.commit([...mode.layout, BUMPER]),
    // A file or a new table is added to the list, and replaces nothing.
    replacers: {},
    tool: (mode) => [mode.tool, 'select'],
  },
  'billiards/classic': {
    create: (host) => new ClassicMode(host),
    work: (mode) => mode.addAnywhere(),
    replacers: { 'a file': openTable, 'new turtles': (mode) => mode.resetTurtles() },
    view: ({ obstacles, turtles, random }) => ({
      rectangles: obstacles.rectangles,
      turtles: turtles.length,
      random,
    }),
  },
};
