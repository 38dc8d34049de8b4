import { clamp, distance, overlapOf, type Box, type Point } from '../../../../core/geometry';
import type { Size } from '../../../../core/limits';
import type { Random } from '../../../../core/random';
import { cos, sin } from '../../../../engine/exact-math';
import { BUNDLED_PICTURES, type BallPicture } from '../pictures/pictures';

export const BALL_COUNT = { min: 3, max: 24 };
export const SPEED = { min: 40, max: 600 };
export const BALL_SIDE = 68;
export const STEPS_PER_SECOND = 120;

/** The field takes the window's shape but keeps this area, so the balls fit in any window. */
const AREA = 800 * 600;
const WIDEST = 5;
const FIRST_BALLS = 5;

/** A ball's box, and its direction as a vector of length 1. */
export interface Ball extends Box {
  dx: number;
  dy: number;
  /** The name of a bundled picture, or the id of one of the player's. */
  picture: string;
}

export interface Court extends Size {
  balls: Ball[];
  hits: number;
  random: Random;
}

/**
 * Moves a box to the nearest free place. There always is one, because the balls cover less than a quarter of the
 * court.
 */
function moveToFreePlace(box: Box, others: Box[], court: Size): void {
  const right = court.width - box.width;
  const bottom = court.height - box.height;
  const wanted = { x: clamp(box.x, 0, right), y: clamp(box.y, 0, bottom) };
  const isFree = (at: Point) => others.every((other) => !overlapOf({ ...box, ...at }, other));
  let best = isFree(wanted) ? wanted : undefined;
  for (let y = 0; y <= bottom && best !== wanted; y += 8) {
    for (let x = 0; x <= right; x += 8) {
      const isCloser = !best || distance(wanted, { x, y }) < distance(wanted, best);
      if (isCloser && isFree({ x, y })) best = { x, y };
    }
  }
  Object.assign(box, best ?? wanted);
}

export function addBall(court: Court, { picture, aspect }: BallPicture, centre?: Point): Ball {
  const { random } = court;
  const width = BALL_SIDE * clamp(aspect, 0.25, 1);
  const height = BALL_SIDE * clamp(1 / aspect, 0.25, 1);
  const at = centre ?? { x: random.between(0, court.width), y: random.between(0, court.height) };
  // The direction is never along an axis, where the ball would only go back and forth on one line.
  const angle = (random.below(4) + random.between(0.25, 0.75)) * (Math.PI / 2);
  const ball = {
    x: at.x - width / 2,
    y: at.y - height / 2,
    width,
    height,
    dx: cos(angle),
    dy: sin(angle),
    picture,
  };
  moveToFreePlace(ball, court.balls, court);
  court.balls.push(ball);
  return ball;
}

export function newCourt(random: Random): Court {
  const court: Court = { width: 800, height: 600, balls: [], hits: 0, random };
  for (const picture of BUNDLED_PICTURES.slice(0, FIRST_BALLS))
    addBall(court, { picture, aspect: 1 });
  return court;
}

/** Gives the court the shape of a window, and keeps every ball inside it and clear of the others. */
export function reshape(court: Court, aspect: number): void {
  const width = Math.round(Math.sqrt(AREA * clamp(aspect, 1 / WIDEST, WIDEST)));
  const height = Math.round(AREA / width);
  if (width === court.width) return;
  const old = { ...court };
  Object.assign(court, { width, height });
  court.balls.forEach((ball, index) => {
    ball.x *= (width - ball.width) / (old.width - ball.width);
    ball.y *= (height - ball.height) / (old.height - ball.height);
    moveToFreePlace(ball, court.balls.slice(0, index), court);
  });
}
