// The list of games, for the browser tests and the benchmarks, without the games' own code.
import { build } from 'esbuild';

const withoutLazyImports = {
  name: 'without-lazy-imports',
  setup: (esbuild) =>
    esbuild.onResolve({ filter: /./ }, ({ kind }) =>
      kind === 'dynamic-import' ? { external: true } : undefined,
    ),
};

/** Each game's mode ids, by the game's id. */
export async function listGames() {
  const { outputFiles } = await build({
    entryPoints: ['src/app/games.ts'],
    bundle: true,
    format: 'esm',
    write: false,
    plugins: [withoutLazyImports],
  });
  const { GAMES } = await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
  return Object.fromEntries(GAMES.map(({ id, modes }) => [id, modes.map((mode) => mode.id)]));
}
