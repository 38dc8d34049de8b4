// Typical games fit a link.
import { it } from 'vitest';
import { range } from '../../../core/geometry';
import { deal } from '../rules/dealing/deal';
import { HIDDEN } from '../rules/board/field';
import { gameFormat } from '../rules/formats';
import { fieldAfter, gameOn, LEVELS, withMove } from '../rules/game';
import { expectToFitLink } from '../../../testing/link-size';

/** Flags every mine and opens every cell by itself, in no order: more moves than a player needs. */
function expertGame(random) {
  let game = gameOn(deal({ ...LEVELS.expert, noGuess: false }, 0, random), 0, false);
  for (const cell of random.shuffle(range(480))) {
    if (fieldAfter(game).marks[cell] !== HIDDEN) continue;
    const kind = game.board.mines[cell] ? 'flag' : 'open';
    game = withMove({ ...game, time: game.time + 150 + random.below(1500) }, { kind, cell });
  }
  return gameFormat.encode(game);
}

it('an Expert board', () => expectToFitLink(expertGame));
