// Every format of this game, for merging a backup. A mode imports only its own, to keep its download small.
export * from './classic/formats';
export * from './collisions/formats';
export * from './endless/formats';
export * from './gas/formats';
export * from './labs/formats';
export * from './levels/formats';
export * from './pictures/formats';
export * from './playground/formats';
