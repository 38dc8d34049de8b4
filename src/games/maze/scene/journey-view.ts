import { mix, type Point } from '../../../core/geometry';
import { media } from '../../../platform/device';
import { undoShortcuts } from '../../../platform/keys';
import { playSound } from '../../../platform/sound';
import { palette } from '../../../platform/theme';
import { follow } from '../../../session/follow';
import { spaceOf } from '../../../stage/space';
import { paintThing, THINGS } from '../art/things';
import { WORLD_OF } from '../art/worlds';
import type { JourneyMode } from '../modes/journey';
import { UNLOCK, WARP } from '../modes/sounds';
import { isCaught, isTaken, SYMBOLS, type Place } from '../rules/journey/level';
import { seenFrom } from '../rules/journey/darkness';
import { positionOf, type Cell } from '../rules/maze';
import type { MazeScene } from './maze-scene';
import type { Stride } from './walker';
import { WalkingView } from './walking-view';

/** The window decides, since the canvas changes its shape whenever a card or a tip comes up. */
const isUpright = media('(orientation: portrait)');

const SPRITES = SYMBOLS.guard + SYMBOLS.bridge;
/** Seeking in a replay can pass thousands of places in one frame. Only the last few get sounds and sparks. */
const MOST_EFFECTS = 20;

export class JourneyView extends WalkingView<JourneyMode> {
  private readonly over = this.scene.layer();
  private readonly sparks = this.scene.particles(
    spaceOf(
      (at) => this.scene.painter.onScreen(at),
      () => this.scene.viewport.scale,
    ),
  );

  constructor(scene: MazeScene, mode: JourneyMode) {
    super(scene, mode, {
      ...undoShortcuts(mode.session.history),
      r: () => void mode.session.retry(),
      Enter: () => mode.goOn(),
    });
    mode.setUpright(isUpright.peek());
    scene.own(
      follow(
        () => isUpright.value,
        (upright) => mode.setUpright(upright),
      ),
    );
  }

  protected placeAt(along: number) {
    const stage = this.mode.layout.value;
    const { places } = this.mode.shown.value;
    // After a win everything is back in its place, to show why the best path goes where it does.
    const isReset = this.mode.session.result?.isWon === true && along === places.length - 1;
    const gone = new Set<Cell>();
    for (const place of isReset ? [] : places.slice(0, Math.round(along) + 1))
      if (isTaken(place, stage.things[place.cell])) gone.add(place.cell);
    const seen = isReset ? undefined : seenFrom(stage, places.slice(0, Math.ceil(along) + 1));
    const thingAt = (cell: Cell) => {
      const thing = stage.things[cell];
      return THINGS.includes(thing) && thing !== SYMBOLS.guard && !gone.has(cell)
        ? thing
        : undefined;
    };
    return { world: WORLD_OF[this.mode.stage.value.land], seen, isUnlit: true, thingAt };
  }

  protected override drawOver(from: number, along: number, { heading }: Stride): void {
    const { maze, things } = this.mode.layout.value;
    const { places } = this.mode.shown.value;
    const first = Math.max(Math.round(from), Math.round(along) - MOST_EFFECTS) + 1;
    for (let index = first; index <= Math.round(along); index++)
      this.showEffects(places[index - 1], places[index]);
    const last = places[Math.floor(along)];
    const next = places[Math.ceil(along)];
    // Going up or down, the walker passes under a bridge.
    for (const { cell } of heading.y === 0 ? [] : [last, next])
      if (things[cell] === SYMBOLS.bridge) this.put(SYMBOLS.bridge, positionOf(maze, cell));
    if (last.guard < 0) return;
    const [was, is] = [last, next].map(({ guard }) => positionOf(maze, guard));
    this.put(SYMBOLS.guard, {
      x: mix(was.x, is.x, along % 1),
      y: mix(was.y, is.y, along % 1) - (isCaught(next) ? 0.35 : 0),
    });
  }

  private put(symbol: string, at: Point): void {
    const { pictures, painter, viewport } = this.scene;
    const sheet = pictures.sheet('journey', viewport.scale, SPRITES.length, (brush, frame) =>
      paintThing(brush, SPRITES[frame], palette.value),
    );
    const { x, y } = painter.onScreen(at);
    this.over.put(sheet, x, y, SPRITES.indexOf(symbol));
  }

  /** Shows sparks and plays sounds for what the walker has just reached. */
  private showEffects(before: Place, place: Place): void {
    const { maze, things } = this.mode.layout.value;
    const { crayons } = palette.value;
    const burst = (colour: string) =>
      this.sparks.burst(positionOf(maze, place.cell), {
        shape: 'star',
        colours: [colour],
        count: 9,
        size: 0.4,
        speed: 4,
        life: 520,
      });
    if (isCaught(place)) this.scene.shake(6);
    if (place.bag !== before.bag) {
      playSound(UNLOCK);
      burst(crayons[2]);
      if (SYMBOLS.keys.includes(things[place.cell]))
        this.scene.flyPoints(
          this.scene.painter.onScreen(positionOf(maze, place.cell)),
          '+1',
          'keys',
        );
    } else if (SYMBOLS.doors.includes(things[place.cell])) {
      playSound('knock', { volume: 0.5 });
    } else if (
      SYMBOLS.portals.includes(things[place.cell]) &&
      things[before.cell] === things[place.cell]
    ) {
      playSound(WARP);
      burst(crayons[5]);
    }
  }
}
