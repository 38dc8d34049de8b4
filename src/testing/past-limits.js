export const many = (count, item) => Array(count).fill(item);
export const items = (count, kind) => many(count, { kind, x: 0, y: 0, radius: 14 });
export const BOX = { x: 0, y: 0, width: 9, height: 9 };
