// The maze for a program: a walk through fog. With the whole maze in sight, every bot would take the same way.
import * as v from 'valibot';
import type { BotGame, Player } from '../../../../bots/bot-game';
import { questionAndAnswer } from '../../../../bots/question-and-answer';
import { range } from '../../../../core/geometry';
import { say } from '../../../../core/language/phrase';
import { Refusal } from '../../../../core/refusal';
import { DOWN, LEFT, openNeighbour, positionOf, RIGHT, UP } from '../maze';
import { breadthFirst } from '../solving/breadth-first';
import { seenThroughFog } from '../walk/fog';
import { walkType } from '../walk/formats';
import { levelMaze } from '../walk/levels';
import { currentCell, stepsOf, type Walk, type WalkMove, type WalkSetup } from '../walk/rules';

/** This level of Endless has 29×29 cells and a few loops. */
const LEVEL = 7;

const WAYS = { up: UP, down: DOWN, left: LEFT, right: RIGHT };

const answerSchema = v.object({ move: v.picklist(['up', 'down', 'left', 'right']) });

/** Returns the function that tells which cells have been seen. It looks only at the steps since its last call. */
function newSight(): (walk: Walk) => Uint8Array {
  let seen: Uint8Array | undefined;
  let known = 0;
  return (walk) => {
    seen = seenThroughFog({ ...walk, trail: walk.trail.slice(known) }, seen);
    known = walk.trail.length;
    return seen;
  };
}

function newObserver() {
  const seenIn = newSight();
  return (walk: Walk) => {
    const { maze } = walk;
    const { width, height, walls } = maze;
    const seen = seenIn(walk);
    const rows = range(height).map((y) => {
      let row = '';
      for (let cell = y * width; cell < (y + 1) * width; cell++)
        row += !seen[cell] ? '?' : walls[cell] ? 'X' : 'O';
      return row;
    });
    const goal = positionOf(maze, maze.end);
    return { width, height, ...positionOf(maze, currentCell(walk)), goal, rows };
  };
}

/** It takes every unseen cell for open, and steps along a shortest way on that map. */
function solver(): Player<Walk, WalkMove> {
  const seenIn = newSight();
  return {
    turn(look) {
      const walk = look();
      const seen = seenIn(walk);
      const walls = walk.maze.walls.map((wall, cell) => wall & seen[cell]);
      const path = breadthFirst({ ...walk.maze, walls, start: currentCell(walk) });
      return path ? [[path[1]]] : [];
    },
  };
}

export const mazeBot: BotGame<WalkSetup, Walk, WalkMove> = {
  type: walkType,
  mode: 'walk',
  usualGames: 100,
  pace: 80,
  mostTurns: 5000,
  deal: (seed) => ({ maze: levelMaze(LEVEL, 1, seed), isFogged: true }),
  connect: questionAndAnswer({
    newObserver,
    answerSchema,
    example: { move: 'right' },
    moveFor(walk, { move }) {
      const cell = openNeighbour(walk.maze, currentCell(walk), WAYS[move]);
      const place = positionOf(walk.maze, currentCell(walk));
      return cell < 0 ? new Refusal(say('bot.intoWall', { ...place })) : [cell];
    },
  }),
  solver,
  figures: (walk, isWon) => ({ wins: Number(isWon), steps: isWon ? stepsOf(walk) : undefined }),
};
