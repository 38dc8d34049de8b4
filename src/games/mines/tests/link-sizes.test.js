// Typical games fit a link.
import { it } from 'vitest';
import { range } from '../../../core/geometry';
import { deal } from '../rules/dealing/deal';
import { HIDDEN } from '../rules/board/field';
import { makeMove, newGame } from '../../../engine/play';
import { gameFormat } from '../rules/modern/formats';
import { LEVELS } from '../rules/modern/levels';
import { dealtSetup, modernRules } from '../rules/modern/rules';
import { expectToFitLink } from '../../../testing/link-size';

/** Flags every mine and opens every cell by itself, in no order: more moves than a player needs. */
function expertGame(random) {
  const board = deal({ ...LEVELS.expert, noGuess: false }, 0, random);
  const game = newGame(modernRules, dealtSetup(board, 0, false));
  for (const cell of random.shuffle(range(480))) {
    if (game.state.marks[cell] !== HIDDEN) continue;
    const kind = board.mines[cell] ? 'flag' : 'open';
    game.time += 150 + random.below(1500);
    makeMove(modernRules, game, { kind, cell });
  }
  return gameFormat.encode(game);
}

it('an Expert board', () => expectToFitLink(expertGame));
