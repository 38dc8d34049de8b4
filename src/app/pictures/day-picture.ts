import { joined, say } from '../../core/language/phrase';
import type { GameEntry } from '../../games/entry';
import type { Brush } from '../../platform/brush';
import { today } from '../../platform/calendar';
import { t } from '../../platform/language';
import type { Preview } from '../../platform/preview';
import { ARCADE_ACCENT, paletteWith } from '../../platform/theme';
import { dateText } from '../game-screen/daily-caption';
import { GAMES } from '../games';
import { loadCode } from '../load-code';
import { days, streakText } from '../menu/daily-progress';
import { figureOn, resultOn, wordsFor } from '../menu/day-results';
import { LEFT, paintCard, paintPage, paintPreview, RIGHT, write } from './page';
import { openPicture } from './picture-dialog';

const TOP = 235;
const ROW = 183;

function paintRow(brush: Brush, day: string, game: GameEntry, preview: Preview): void {
  const colours = paletteWith(game.accent);
  const y = TOP + ROW * GAMES.indexOf(game);
  paintCard(brush, { x: LEFT, y, width: RIGHT - LEFT, height: 158 }, colours);
  paintPreview(brush, preview, { x: LEFT + 18, y: y + 12, width: 180, height: 134 }, colours);
  const x = LEFT + 220;
  write(brush, t(game.tag), { x, y: y + 78 }, { size: 52, colour: colours.accent, width: 300 });
  const { figure, isHelped } = wordsFor(day, game);
  const notes = [
    game.dailyFigure ?? say('common.time'),
    ...(isHelped ? [say('calendar.withHelp')] : []),
    ...(!days.value[day]?.[game.id] && figureOn(day, game) ? [say('calendar.wasLate')] : []),
  ];
  write(
    brush,
    t(joined(notes, ' · ')),
    { x, y: y + 120 },
    { size: 30, colour: colours.faint, width: 300 },
  );
  const pen = { size: 76, colour: figureOn(day, game) ? colours.ink : colours.line, width: 320 };
  write(brush, t(figure), { x: RIGHT - 30, y: y + 105 }, { ...pen, align: 'right' });
}

/** The day's card: the results of its five challenges. */
export async function openDayPicture(day: string): Promise<void> {
  const previews = await Promise.all(GAMES.map((game) => loadCode(() => game.preview())));
  const date = dateText(day, { dateStyle: 'long' });
  const subtitle = joined([date, ...(day === today.value ? [streakText()] : [])], ' · ');
  const results = GAMES.map((game) => joined([game.tag, resultOn(day, game) ?? '–'], ' '));
  openPicture(say('calendar.shareDay'), {
    fileName: `recess-arcade-${day}.png`,
    description: joined([subtitle, ...results], ', '),
    async paint(brush) {
      await paintPage(brush, paletteWith(ARCADE_ACCENT), t(say('app.recess')), t(subtitle));
      GAMES.forEach((game, index) => paintRow(brush, day, game, previews[index].preview));
    },
  });
}
