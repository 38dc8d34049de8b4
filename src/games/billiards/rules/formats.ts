// Every stored format of Turtle Billiards. Importing a backup finds them here.
export * from './classic/formats';
export * from './editor/formats';
export * from './free/formats';
export * from './golf/formats';
export * from './match/formats';
export * from './puzzles/formats';
export * from './settings';
