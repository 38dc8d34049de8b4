// What symbols usually mean in maze files. These conventions only decide what the shape of a file leaves open.

export const BLOCKS = '#█▓▒■▇⬛';
export const DOTS = '.·░';
/** The symbols of the school exercise: X is a wall, O or 0 is open, and 1 is the path. */
export const EXERCISE = 'XxOo01';
/** The characters that line art is drawn with, including Unicode's box drawing block. */
export const STROKES = /[-+|_=\u2500-\u257f]/;

const FLOOR = ` ${DOTS}0Oo_-□⬜`;

export const isUsualWall = (symbol: string) => `${BLOCKS}Xx`.includes(symbol);
/** Spaces and dots usually stand for an empty cell. */
export const isBlank = (symbol: string) => ` ${DOTS}`.includes(symbol);
export const isDigits = (symbol: string) => /^-?\d+$/.test(symbol);
export const isUsualFloor = (symbol: string) => FLOOR.includes(symbol);

/** The only pairs of start and end marks that the exercise's own format accepts. */
export const PAIRS = ['SE', 'SG', 'SF', 'AB'];
export const PAIRED = 'SEGFABsegfab';

export const isUsualStart = (symbol: string) => /^[SAPI@]$/i.test(symbol);
export const isUsualEnd = (symbol: string) => /^[EGFBTXZ$]$/i.test(symbol);
