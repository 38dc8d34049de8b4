import { range, type Box } from '../../core/geometry';
import { joined, say } from '../../core/language/phrase';
import type { GameEntry } from '../../games/entry';
import { paintBox, type Brush } from '../../platform/brush';
import { today } from '../../platform/calendar';
import { boardMargins } from '../../platform/field';
import { t } from '../../platform/language';
import { palette, type Palette } from '../../platform/theme';
import { hadAdvantage } from '../../session/records/verdicts';
import type { AnySession } from '../../session/session';
import { paintStar } from '../../platform/star';
import { MOST_STARS } from '../../storage/bests';
import type { ResultDetails } from '../../ui/panel';
import { dateText } from '../game-screen/daily-caption';
import { loadCode } from '../load-code';
import { route } from '../route';
import { LEFT, paintCard, paintPage, paintPreview, RIGHT, write } from './page';
import { openPicture } from './picture-dialog';

const PHOTO: Box = { x: LEFT, y: 245, width: RIGHT - LEFT, height: 640 };
const MARGIN = 22;

/** What is pasted on the page: its width over its height, and how to paint it in a box of that shape. */
interface Photo {
  aspect: number;
  paint: (brush: Brush, box: Box) => void;
}

async function photoOfBoard(): Promise<Photo> {
  const { copyOfFrame, fieldSize } = await loadCode(
    () => import(/* webpackChunkName: "stage" */ '../../stage/surface'),
  );
  const frame = await copyOfFrame();
  const { ratio, ...field } = fieldSize.peek();
  const { left: x = 0, top: y = 0, right = 0, bottom = 0 } = boardMargins.peek() ?? {};
  const width = Math.max(1, field.width - x - right);
  const height = Math.max(1, field.height - y - bottom);
  return {
    aspect: width / height,
    paint(brush, box) {
      brush.imageSmoothingQuality = 'high';
      brush.drawImage(
        frame,
        x * ratio,
        y * ratio,
        width * ratio,
        height * ratio,
        box.x,
        box.y,
        box.width,
        box.height,
      );
    },
  };
}

async function photoOfGame(game: GameEntry): Promise<Photo> {
  const { preview } = await loadCode(() => game.preview());
  return {
    aspect: 4 / 3,
    paint: (brush, box) => paintPreview(brush, preview, box, palette.peek()),
  };
}

function paintPhoto(brush: Brush, { aspect, paint }: Photo, colours: Palette): void {
  const width = Math.min(PHOTO.width - 2 * MARGIN, (PHOTO.height - 2 * MARGIN) * aspect);
  const height = width / aspect;
  const box = (margin: number) => ({
    x: -width / 2 - margin,
    y: -height / 2 - margin,
    width: width + 2 * margin,
    height: height + 2 * margin,
  });
  brush.save();
  brush.translate(PHOTO.x + PHOTO.width / 2, PHOTO.y + PHOTO.height / 2);
  brush.rotate(-0.02);
  paintCard(brush, box(MARGIN), colours);
  brush.save();
  paint(brush, box(0));
  brush.restore();
  const tape = { x: -90, y: box(MARGIN).y - 26, width: 180, height: 46 };
  paintBox(brush, tape, 4, { fill: colours.crayons[2], alpha: 0.8 });
  brush.restore();
}

function paintStars(brush: Brush, stars: number, { ink, line, card, crayons }: Palette): void {
  for (const star of range(MOST_STARS)) {
    const look = star < stars ? { fill: crayons[2], stroke: ink } : { fill: card, stroke: line };
    brush.save();
    brush.translate(RIGHT - 115 * (MOST_STARS - star), 1010);
    paintStar(brush, 5, [56, 27], { ...look, width: 6 });
    brush.restore();
  }
}

function paintResult(
  brush: Brush,
  { title, figure, stars }: ResultDetails,
  colours: Palette,
): void {
  const room = stars === undefined ? RIGHT - LEFT : 520;
  if (stars !== undefined) paintStars(brush, stars, colours);
  if (!figure)
    return void write(
      brush,
      t(title),
      { x: LEFT, y: 1080 },
      { size: 100, colour: colours.ink, width: room },
    );
  write(brush, t(title), { x: LEFT, y: 975 }, { size: 56, colour: colours.accent });
  const unit = t(figure.unit ?? '');
  const pen = { size: 150, colour: colours.ink, width: unit ? 0.65 * room : room };
  const taken = 20 + write(brush, t(figure.value), { x: LEFT, y: 1115 }, pen);
  write(
    brush,
    unit,
    { x: LEFT + taken, y: 1115 },
    { size: 50, colour: colours.faint, width: room - taken },
  );
}

/** If the board would spoil a game that others are still to play, the game's drawing takes its place. */
export async function openResultPicture(
  session: AnySession,
  details: ResultDetails,
): Promise<void> {
  const { place } = route.value;
  if (!place) return;
  const { game, mode } = place;
  const { attempt } = session;
  const { origin } = attempt;
  const isSecret =
    mode.endsOnSolution === true ||
    origin.kind === 'daily' ||
    session.challenges?.isShared === true;
  const photo = await (isSecret ? photoOfGame(game) : photoOfBoard());
  const day = origin.kind === 'daily' ? origin.day : today.value;
  const facts = [
    origin.kind === 'daily' ? say('app.recess') : mode.name,
    dateText(day, { dateStyle: 'long' }),
    ...(hadAdvantage(attempt) ? [say('challenge.withHelp')] : []),
  ];
  const { title, figure } = details;
  openPicture(say('share.picture'), {
    fileName: `recess-arcade-${game.id}-${day}.png`,
    description: joined([game.title, title, figure?.value ?? ''], ', '),
    async paint(brush) {
      const colours = palette.peek();
      await paintPage(brush, colours, t(game.title), t(joined(facts, ' · ')));
      paintPhoto(brush, photo, colours);
      paintResult(brush, details, colours);
    },
  });
}
