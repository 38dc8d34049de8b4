import { expect, it } from 'vitest';
import { playAlone } from '../../../../bots/play-alone';
import { checkLog } from '../../../../engine/check-log';
import { TbpModel } from '../../../../testing/tbp-model';
import { inLanguage } from '../../../../testing/texts';
import { inTheMiddle } from '../pieces/deal';
import { RUBBLE, TETROMINOES } from '../pieces/pieces';
import { applyInput } from '../play/simulation';
import { tetrisBot } from './bot-game';
import { startMessage } from './tbp';

const { rules } = tetrisBot.type;
const playerOf = async (model) => (await tetrisBot.connect(model.channel, 0)).newGame(1);
const move = (type, orientation, x, y, spin = 'none') => ({
  location: { type, orientation, x, y },
  spin,
});

/** A game whose first pieces are given, on a pile that is drawn with its top row first. */
function fieldWith(pieces, pile = []) {
  const setup = tetrisBot.deal('1');
  const pieceOf = (shape) => inTheMiddle(setup.config, shape, 1 + TETROMINOES.indexOf(shape));
  setup.deal.pieces.push(...[...pieces].map(pieceOf));
  const field = rules.start(setup);
  pile.forEach((row, index) =>
    field.well
      .row(20 - pile.length + index)
      .set([...row].map((cell) => (cell === '#' ? RUBBLE : 0))),
  );
  return field;
}

async function takeTurn(player, field) {
  for (const input of await player.turn(() => field)) applyInput(field, input);
}

it('keeps a bot that follows the specification in step, through every piece, orientation and hold', async () => {
  const played = new Set();
  for (const seed of ['1', '2']) {
    const model = new TbpModel();
    const player = await playerOf(model);
    let field;
    const { choose } = model;
    model.choose = () => {
      const { board, queue, hold } = startMessage(field, field.falling.piece.shape);
      expect([model.board, model.queue, model.hold].map(String)).toEqual(
        [board, queue, hold].map(String),
      );
      expect(model.queue).toHaveLength(6);
      return choose();
    };
    const spy = {
      turn: (look) => player.turn(() => (field = look())),
      finish: () => player.finish(),
    };
    const { game, fault, turns } = await playAlone(tetrisBot, tetrisBot.deal(seed), spy);
    expect([fault, turns, game.state.piecesPlaced]).toEqual([undefined, 300, 300]);
    expect(game.state.rows).toBeGreaterThan(100);
    expect(model.hold).not.toBeNull();
    expect(checkLog(rules, game)).toMatchObject({ outcome: 'won', figure: game.state.score });
    expect(model.types.join(' ')).toMatch(
      /^rules start (suggest play (new_piece ){1,2})+suggest play stop$/,
    );
    for (const { move: { location } = {} } of model.channel.heard)
      if (location) played.add(location.type + location.orientation);
  }
  expect(played.size).toBe(7 * 4);
});

it('starts with the fields that the specification lists, and with the bottom row first', async () => {
  const model = new TbpModel();
  await takeTurn(await playerOf(model), fieldWith('TIOSZLJ', ['#.........', '#########.']));
  const [rulesMessage, start] = model.channel.heard;
  expect(rulesMessage).toEqual({ type: 'rules', randomizer: 'seven_bag' });
  const empty = (length) => Array(length).fill(null);
  expect(start).toEqual({
    type: 'start',
    hold: null,
    queue: [...'TIOSZL'],
    combo: 0,
    back_to_back: false,
    board: [[...'GGGGGGGGG', null], ['G', ...empty(9)], ...Array(38).fill(empty(10))],
    randomizer: { type: 'seven_bag', bag_state: ['J'] },
  });
});

it('tells nothing of the order of the pieces beyond the preview, and never gives an empty bag', () => {
  const bags = ['TIOSZLJ' + 'TIOSZLJ', 'TIOSZLJ' + 'TJLZSOI'].map((pieces) => {
    const field = fieldWith(pieces);
    return [1, 2].map(() => {
      applyInput(field, { action: 'drop', value: 1 });
      return startMessage(field, field.falling.piece.shape);
    });
  });
  expect(bags[0]).toEqual(bags[1]);
  expect(bags[0].map(({ randomizer }) => randomizer.bag_state.join(''))).toEqual([
    'ZLOSJTI',
    'ZLOSJI',
  ]);
});

it('spins a T under a roof when the bot asks for that', async () => {
  const field = fieldWith('T', ['####......', '###...####', '####.#####']);
  await takeTurn(await playerOf(new TbpModel(() => [move('T', 'south', 4, 1, 'full')])), field);
  expect(field.highlights.spinRows).toBe(2);
});

it('plays the most preferred valid move', async () => {
  const invalid = [
    move('T', 'north', 4, 5), // It floats.
    move('T', 'north', 0, 3), // It is partly outside.
    move('O', 'north', 7, 0), // Its turn has not come.
    move('T', 'north', 1, 0), // It is walled in.
  ];
  const pile = ['####......', '...#......', '...#......'];
  const model = new TbpModel(() => [
    ...invalid,
    'nonsense',
    move('I', 'north', 6, 0),
    move('T', 'north', 6, 0),
  ]);
  const field = fieldWith('TIO', pile);
  await takeTurn(await playerOf(model), field);
  expect(model.channel.heard.at(-1)).toEqual({ type: 'play', move: move('I', 'north', 6, 0) });
  expect([field.held.shape, field.falling.piece.shape]).toEqual(['T', 'O']);

  const refusal = await takeTurn(
    await playerOf(new TbpModel(() => invalid)),
    fieldWith('TIO', pile),
  ).catch((error) => error);
  expect(inLanguage(refusal.phrase, 'en')).toContain('No suggested move is valid');
});

it('asks again if a bot that thinks in the background has no move yet', async () => {
  let asked = 0;
  const field = fieldWith('T');
  await takeTurn(
    await playerOf(new TbpModel((model) => (++asked < 3 ? [] : model.drops()))),
    field,
  );
  expect([asked, field.piecesPlaced]).toEqual([3, 1]);
});

it('starts the bot anew once rubble has risen', async () => {
  const model = new TbpModel();
  const player = await playerOf(model);
  const field = fieldWith('TIO');
  field.incoming.push({ rows: 2, due: 0 });
  await takeTurn(player, field);
  await takeTurn(player, field);
  expect(model.types.join(' ')).toBe('rules start suggest play stop start suggest play');
  expect(model.board.flat().filter((cell) => cell === 'G').length).toBeGreaterThanOrEqual(9);
});
