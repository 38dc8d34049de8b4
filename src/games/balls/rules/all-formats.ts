export * from './formats';
export * from './levels/formats';
export * from './collisions/formats';
export * from './gas/formats';
