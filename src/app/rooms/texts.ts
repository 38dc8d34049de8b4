// How players, teams and figures are put into words.
import { joined, numeral, say, verbatim, type Phrase } from '../../core/language/phrase';
import { clockText } from '../../core/text/text';
import { t } from '../../platform/language';
import { palette } from '../../platform/theme';
import type { Figure } from '../../rooms/protocol/room-game';
import type { Player } from '../../rooms/protocol/series';
import { FACES } from '../faces/face';

/** Each team's name, and its index among the crayons. */
const TEAMS = [
  ['red', 0],
  ['blue', 4],
  ['green', 3],
  ['yellow', 2],
] as const;

export const teamName = (team: number) => say(`room.team.${TEAMS[team][0]}`);
export const teamColour = (team: number) => palette.value.crayons[TEAMS[team][1]];

export const nameOf = ({ name, face, id }: Player) =>
  name || `${t(say(`face.name.${FACES[face]}`))} ${id}`;

/** The word that marks a player who is not a person. */
export const kindOf = ({ isComputer, bot }: Player) =>
  bot ? say('room.bot') : isComputer ? say('room.computer') : undefined;

export function colourOf({ team, id }: Player): string {
  const { crayons } = palette.value;
  return team === undefined ? crayons[id % crayons.length] : teamColour(team);
}

export function figureText([unit, count]: Figure): Phrase {
  if (unit === 'time') return verbatim(clockText(count, 2));
  if (unit === 'percent') return say('common.percent', { value: count });
  if (unit === 'score' || unit === 'shots') return say(`result.amount.${unit}`, { count });
  if (unit === 'turtles' || unit === 'against') return numeral(count);
  return say(`room.amount.${unit}`, { count });
}

/** Each figure in words. The two of a match make one score, such as "4 – 3". */
export function figureTexts(figures: Figure[], textOf = figureText): Phrase[] {
  const texts = figures.map(textOf);
  return figures[0][0] === 'turtles' ? [joined(texts, ' – ')] : texts;
}

/** A figure for where there is little room. It has no unit if the game makes that plain. */
export function shortFigure([unit, count]: Figure): Phrase {
  if (unit === 'time') return verbatim(clockText(count, 1));
  return unit === 'percent' || unit === 'rubble' ? figureText([unit, count]) : numeral(count);
}
