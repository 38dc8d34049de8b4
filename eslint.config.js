import { readdirSync } from 'node:fs';
import js from '@eslint/js';
import cypress from 'eslint-plugin-cypress';
import globals from 'globals';
import typescript from 'typescript-eslint';

const games = readdirSync(new URL('src/games', import.meta.url));

const impure = {
  regex: '^(phaser|preact|@preact/|node:)|/(app|cli|panel|platform|scene|stage|ui)/',
  message: 'Rules, core and physics are pure: hand this in from outside.',
};
const otherGames = (game) => ({
  regex: `\\.\\./(games/)?(${games.filter((other) => other !== game).join('|')})(/|$)`,
  message: 'No game imports another: move what they share to core, stage or ui.',
});
const forbid = (...patterns) => ({ 'no-restricted-imports': ['error', { patterns }] });

export default typescript.config(
  { ignores: ['dist'] },
  js.configs.recommended,
  { files: ['**/*.js'], languageOptions: { globals: globals.node } },
  { files: ['bench/**'], languageOptions: { globals: globals.browser } },
  {
    files: ['static/*.js'],
    languageOptions: { globals: globals.browser, ecmaVersion: 5, sourceType: 'script' },
  },
  { files: ['cypress/**'], ...cypress.configs.recommended },
  {
    files: ['src/**/*.{ts,tsx}'],
    extends: typescript.configs.strictTypeChecked,
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      // `return warn(…)` is our way to leave a function early.
      '@typescript-eslint/no-confusing-void-expression': 'off',
    },
  },
  {
    files: ['src/{core,physics}/**/*.ts', 'src/games/*/rules/**/*.ts'],
    rules: {
      ...forbid(impure),
      'no-restricted-globals': [
        'error',
        ...'window document navigator localStorage indexedDB crypto process fetch'.split(' '),
        ...'Date performance setTimeout setInterval requestAnimationFrame'.split(' '),
      ],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
  games.flatMap((game) => [
    { files: [`src/games/${game}/**`], rules: forbid(otherGames(game)) },
    { files: [`src/games/${game}/rules/**/*.ts`], rules: forbid(otherGames(game), impure) },
  ]),
);
