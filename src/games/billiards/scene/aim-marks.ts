// Draws the path and the power of a shot before it is played.
import { length, range, type Point } from '../../../core/geometry';
import { palette } from '../../../platform/theme';
import { GUIDE_LENGTHS, guideFor, type Waypoint } from '../rules/physics/guide';
import { FULL_POWER, type Shot } from '../rules/physics/shot';
import type { Simulation } from '../rules/physics/simulation';
import { TURTLE_RADIUS } from '../rules/table/table';
import type { Aim } from './aiming';
import type { BilliardsScene } from './billiards-scene';

/** Splits a path where it goes through a burrow, so that no line is drawn between the two ends. */
function piecesOf(way: Waypoint[]): Point[][] {
  const pieces: Point[][] = [[]];
  for (const point of way) {
    if (point.surfaces) pieces.push([]);
    pieces[pieces.length - 1].push(point);
  }
  return pieces;
}

export function drawGuide(
  { table, pieces }: BilliardsScene,
  simulation: Simulation,
  shot: Shot,
  { reach, colour, width = 2.5 }: { reach: number; colour: string; width?: number },
): void {
  const { path, bounces, struck } = guideFor(simulation, shot, reach);
  const onScreen = (points: Point[]) => points.map((point) => table.toScreen(point));
  const radius = TURTLE_RADIUS * table.scale;
  const { zoom } = table;
  for (const piece of piecesOf(path))
    pieces.line(onScreen(piece), {
      stroke: colour,
      width: width * zoom,
      alpha: width > 2.5 ? 0.9 : 0.6,
    });
  for (const at of onScreen(bounces))
    pieces.disc(at, radius, { stroke: colour, width: 1.5 * zoom, alpha: 0.7 });
  pieces.disc(table.toScreen(path[path.length - 1]), 4 * zoom, { fill: colour });
  const look = { stroke: palette.value.accent, width: 3 * zoom };
  const onward = piecesOf(struck).map(onScreen);
  for (const piece of onward) pieces.line(piece, look);
  const last = onward[onward.length - 1];
  if (last.length > 2) pieces.arrow(last[last.length - 2], last[last.length - 1], look);
}

/** The ring is large enough to be seen around a finger. */
const ringRadiusOf = ({ table }: BilliardsScene) => Math.max(38, 2.6 * TURTLE_RADIUS * table.scale);

const arcOf = (middle: Point, radius: number, turn: number) =>
  range(41).map((part) => ({
    x: middle.x + radius * Math.sin((Math.PI * turn * part) / 20),
    y: middle.y - radius * Math.cos((Math.PI * turn * part) / 20),
  }));

/** Draws the power as an arc, which becomes a full ring at full power. */
export function drawPower(scene: BilliardsScene, middle: Point, { power, pull }: Aim): void {
  const { bad, ink } = palette.value;
  const radius = ringRadiusOf(scene);
  const { zoom } = scene.table;
  scene.marks.disc(middle, radius, { stroke: ink, width: 1.5 * zoom, alpha: 0.35 });
  if (power > 0)
    scene.marks.line(arcOf(middle, radius, power), {
      stroke: bad,
      width: (power === 1 ? 7 : 4) * zoom,
    });
  if (!pull || power === 0) return;
  scene.pieces.line(pull, { stroke: bad, width: 3 * zoom, alpha: 0.6 });
  scene.pieces.disc(pull[1], 6 * zoom, { fill: bad });
}

/** Draws a hint or the computer's aim. Its arc lies just outside the player's own, so that the player can match it. */
export function drawShownShot(scene: BilliardsScene, simulation: Simulation, shot: Shot): void {
  const colour = palette.value.dark ? palette.value.crayons[1] : '#e06a00';
  drawGuide(scene, simulation, shot, { reach: GUIDE_LENGTHS.long, colour, width: 3 });
  const middle = scene.table.toScreen(simulation.positions[shot.turtle]);
  const { zoom } = scene.table;
  const arc = arcOf(middle, ringRadiusOf(scene) + 6 * zoom, length(shot.vx, shot.vy) / FULL_POWER);
  scene.marks.line(arc, { stroke: colour, width: 3 * zoom });
  scene.marks.disc(arc[arc.length - 1], 4.5 * zoom, { fill: colour });
}
