// What symbols usually mean. These only decide what a file's shape leaves open.

export const BLOCKS = '#█▓▒■▇⬛';
export const DOTS = '.·░';
export const EXERCISE = 'XxOo01';
export const STROKES = /[-+|_=\u2500-\u257f]/;

const FLOOR = ` ${DOTS}0Oo_-□⬜`;

export const isUsualWall = (symbol: string) => `${BLOCKS}Xx`.includes(symbol);
/** A space or a dot shows that nothing is there. */
export const isBlank = (symbol: string) => ` ${DOTS}`.includes(symbol);
export const isDigits = (symbol: string) => /^-?\d+$/.test(symbol);
export const isUsualFloor = (symbol: string) => FLOOR.includes(symbol);

/** The only marks that the exercise's own format takes. */
export const PAIRS = ['SE', 'SG', 'SF', 'AB'];
export const PAIRED = 'SEGFABsegfab';

export const isUsualStart = (symbol: string) => /^[SAPI@]$/i.test(symbol);
export const isUsualEnd = (symbol: string) => /^[EGFBTXZ$]$/i.test(symbol);
