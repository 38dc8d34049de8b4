export const SHAPES = ['square', 'hex', 'round'] as const;
export type Shape = (typeof SHAPES)[number];

export const PAPERS = ['a4', 'letter'] as const;
export type Paper = (typeof PAPERS)[number];

export const LEVELS = { min: 1, max: 5 };
export const SHEETS = { min: 1, max: 200 };
export const USUAL_LEVEL = 3;

export const PDF_FILE = 'labirent.pdf';
