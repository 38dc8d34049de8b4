export const GAME_TYPES = Object.values(
  import.meta.glob('../games/*/rules/game-types.ts', { eager: true, import: 'GAME_TYPES' }),
).flat();
