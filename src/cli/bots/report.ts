import type { FigureName } from '../../bots/bot-game';
import type { Estimate } from '../../bots/margins';
import { joined, numeral, say, sentences, type Text } from '../../core/language/phrase';
import { excerpt } from '../../core/refusal';
import type { Translate } from '../command';
import type { Forfeit, Results } from './play-games';

export const forfeitText = ({ game, seed, turn, fault }: Forfeit) =>
  sentences(say('bot.forfeit', { game, seed: excerpt(seed, 60), turn }), fault);

function estimateText(figure: FigureName, estimate?: Estimate): Text {
  if (!estimate) return '–';
  const decimals = figure === 'points' ? 0 : 1;
  const mean = joined([numeral(estimate.mean, decimals), figure === 'wins' ? '%' : ''], '');
  const { margin } = estimate;
  return margin === undefined ? mean : joined([mean, numeral(margin, decimals)], ' ± ');
}

export function reportTable({ comparisons }: Results, name: string, translate: Translate): string {
  const rows: Text[][] = [
    ['', excerpt(name), say('bot.solver'), ''],
    ...comparisons.map(({ figure, bot, solver, leader }) => [
      say(`bot.figure.${figure}`),
      estimateText(figure, bot),
      estimateText(figure, solver),
      bot && solver ? say(`bot.leader.${leader}`) : '',
    ]),
  ];
  const cells = rows.map((row) => row.map(translate));
  const widths = cells[0].map((_, column) => Math.max(...cells.map((row) => row[column].length)));
  return cells
    .map((row) =>
      row
        .map((cell, column) => cell.padEnd(widths[column]))
        .join('   ')
        .trimEnd(),
    )
    .join('\n');
}

export const reportJson = ({ games, comparisons, forfeits }: Results, translate: Translate) => ({
  games,
  figures: Object.fromEntries(
    comparisons.map(({ figure, bot = null, solver = null, leader }) => [
      figure,
      { bot, solver, leader },
    ]),
  ),
  forfeits: forfeits.map(({ fault, ...where }) => ({ ...where, message: translate(fault) })),
});
