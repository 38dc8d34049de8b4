// Small games to store before a visit, and where their cells are on the canvas.

/** Mines at A1 and D3 of a 4 by 3 board. */
export const DEALT = {
  setup: { width: 4, height: 3, mines: 2, noGuess: true },
  mines: btoa('\x01\x08'),
  moves: [],
  done: 0,
  time: 0,
  clicks: 0,
};

/** The settings of someone who has played Minesweeper before. */
export const OLD_HAND = {
  'mines-setup': { width: 9, height: 9, mines: 10, noGuess: true, custom: false, typing: false },
};

// ...#.
// ##.#.
// .....
export const WALK = {
  level: 1,
  maze: { width: 5, height: 3, walls: btoa('\x68\x01'), start: 0, end: 14 },
  trail: [0],
  time: 0,
  helped: false,
};

export const cell =
  (column, row) =>
  ({ x, y, scale, turned }) => ({
    x: x + ((turned ? row : column) + 0.5) * scale,
    y: y + ((turned ? column : row) + 0.5) * scale,
  });

export const onTable =
  (right, up) =>
  ({ x, y, scale, turned }) => ({
    x: x + (turned ? -up : right) * scale,
    y: y - (turned ? right : up) * scale,
  });
