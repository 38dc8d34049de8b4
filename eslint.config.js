import { readdirSync } from 'node:fs';
import js from '@eslint/js';
import cypress from 'eslint-plugin-cypress';
import globals from 'globals';
import typescript from 'typescript-eslint';

const games = readdirSync(new URL('src/games', import.meta.url));

/** The layers that each layer may not import. A game's `index.ts` and `screens.ts` join them all. */
const ABOVE = ['app', 'cli'];
const SHOWING = ['platform', 'stage', 'ui', 'scene', 'panel'];
const BARRED = {
  core: [...ABOVE, ...SHOWING, 'session', 'storage', 'engine', 'games'],
  engine: [...ABOVE, ...SHOWING, 'session', 'storage', 'games'],
  storage: [...ABOVE, ...SHOWING, 'session', 'games'],
  physics: [...ABOVE, ...SHOWING, 'session', 'games'],
  session: [...ABOVE, ...SHOWING, 'games'],
  bots: [...ABOVE, ...SHOWING, 'modes', 'room', 'server'],
  'rooms/protocol': [...ABOVE, ...SHOWING, 'session', 'modes', 'room', 'client', 'server'],
  'rooms/room': [...ABOVE, ...SHOWING, 'session', 'modes', 'client', 'server'],
  'rooms/client': [...ABOVE, ...SHOWING, 'games', 'room', 'server'],
  'rooms/server': [...ABOVE, ...SHOWING, 'session', 'games', 'client'],
  platform: [...ABOVE, 'stage', 'ui', 'games'],
  stage: [...ABOVE, 'ui', 'games'],
  ui: [...ABOVE, 'stage', 'games'],
};
const BARRED_IN_GAMES = {
  rules: [...ABOVE, ...SHOWING, 'session', 'modes'],
  modes: [...ABOVE, ...SHOWING],
  exercise: [...ABOVE, ...SHOWING],
  art: [...ABOVE, 'stage', 'ui', 'scene', 'panel'],
  scene: [...ABOVE, 'ui', 'panel'],
  panel: [...ABOVE, 'stage', 'scene'],
};

const PURE = '^(phaser|preact|@preact/|node:)';
const HEADLESS = '^(phaser|preact|node:)';
const BARRED_PACKAGES = {
  core: PURE,
  engine: PURE,
  physics: PURE,
  storage: HEADLESS,
  rules: PURE,
  session: HEADLESS,
  bots: HEADLESS,
  'rooms/protocol': `${PURE}|^socket`,
  'rooms/room': `${PURE}|^socket`,
  'rooms/client': HEADLESS,
  modes: HEADLESS,
  exercise: HEADLESS,
  platform: '^phaser',
  ui: '^phaser',
  panel: '^phaser',
  stage: '^preact',
  scene: '^preact',
};

function layerPatterns(layer, barred) {
  const message = `${layer}/ may not import this: see docs/architecture.md.`;
  const regexes = [`^(\\.\\./)+(${barred.join('|')})/`, BARRED_PACKAGES[layer]];
  return regexes.filter(Boolean).map((regex) => ({ regex, message }));
}
const otherGames = (game) => ({
  regex: `\\.\\./(games/)?(${games.filter((other) => other !== game).join('|')})(/|$)`,
  message: 'No game imports another: move what they share to core, session, stage or ui.',
});
const forbid = (...patterns) => ({ 'no-restricted-imports': ['error', { patterns }] });

/** The functions of `Math` whose last bits the language leaves to each engine. */
const INEXACT = [
  ...'sin cos tan asin acos atan atan2 sinh cosh tanh asinh acosh atanh'.split(' '),
  ...'exp expm1 log log1p log2 log10 pow cbrt hypot'.split(' '),
];
const USE_EXACT = 'It differs between browsers: use engine/exact-math.ts, or `length` for `hypot`.';
const RANDOM = { object: 'Math', property: 'random' };
/** Every engine gets a square exactly, and a whole power of two. */
const INEXACT_POWERS = [
  'BinaryExpression[operator="**"]:not([right.value=2]):not([left.value=2][right.raw=/^\\d+$/])',
  'AssignmentExpression[operator="**="]',
];
const PURE_FILES = [
  'src/{bots,core,engine,physics,session,storage}/**/*.ts',
  'src/rooms/{protocol,room,client}/**/*.ts',
  'src/games/*/{rules,modes,exercise}/**/*.ts',
];

/** Short cuts that save a line and slow the reader down. */
const UNCLEAR_SYNTAX = [
  {
    selector: 'VariableDeclarator[id.type="ArrayPattern"][init.type="ArrayExpression"]',
    message: 'Declare each variable by itself.',
  },
  {
    selector: 'ObjectExpression > SpreadElement > ObjectExpression',
    message: 'List the properties directly.',
  },
];
/** A test that calls `mode.slots?.type()` goes on passing, and does nothing, once `slots` is renamed. */
const OPTIONAL_CALL_IN_TEST = {
  selector: 'ChainExpression:has(MemberExpression[object.name="mode"]) > CallExpression',
  message: 'Call it without "?.", so that the test fails if it is missing.',
};

const INLINE_UPGRADES = {
  selector: 'Property[key.name="upgrades"] > ArrayExpression',
  message: 'Upgrades belong in storage/migrations/.',
};

export default typescript.config(
  { ignores: ['dist', 'cypress/joined'] },
  js.configs.recommended,
  { rules: { 'no-restricted-syntax': ['error', ...UNCLEAR_SYNTAX] } },
  {
    files: ['src/**/*.js'],
    rules: { 'no-restricted-syntax': ['error', ...UNCLEAR_SYNTAX, OPTIONAL_CALL_IN_TEST] },
  },
  { files: ['**/*.{js,mjs}'], languageOptions: { globals: globals.node } },
  // Tests of components run on happy-dom.
  { files: ['src/**/*.test.js'], languageOptions: { globals: { document: 'readonly' } } },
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
    files: PURE_FILES,
    // A worker's jobs may watch the time, and days are counted with Date.
    ignores: ['**/jobs.ts', '**/days.ts'],
    rules: {
      'no-restricted-globals': [
        'error',
        ...'window document location navigator localStorage indexedDB crypto process fetch'.split(
          ' ',
        ),
        ...'Date performance setTimeout setInterval requestAnimationFrame'.split(' '),
      ],
      'no-restricted-properties': ['error', RANDOM],
    },
  },
  {
    // Replays, links and seeds are worked out here. Scenes and panels only show them, or make moves that are stored as numbers.
    files: PURE_FILES,
    // These only work out pitches and tunes, which are heard and never stored.
    ignores: ['src/session/sounds.ts', 'src/games/*/modes/sounds.ts'],
    rules: {
      'no-restricted-properties': [
        'error',
        RANDOM,
        ...INEXACT.map((property) => ({ object: 'Math', property, message: USE_EXACT })),
      ],
      'no-restricted-syntax': [
        'error',
        ...UNCLEAR_SYNTAX,
        INLINE_UPGRADES,
        ...INEXACT_POWERS.map((selector) => ({ selector, message: USE_EXACT })),
      ],
    },
  },
  Object.entries(BARRED).map(([layer, barred]) => ({
    files: [`src/${layer}/**/*.{ts,tsx}`],
    rules: forbid(...layerPatterns(layer, barred)),
  })),
  {
    files: ['src/storage/migrations/attempt.ts'],
    rules: forbid(...layerPatterns('storage', [...ABOVE, ...SHOWING, 'games'])),
  },
  games.flatMap((game) => [
    {
      // A migration may need the game's rules to bring old data up to date.
      files: [`src/storage/migrations/${game}{,-*}.ts`],
      rules: forbid(otherGames(game), ...layerPatterns('storage', [...ABOVE, ...SHOWING]), {
        regex: '/games/\\w+/(?!rules/)',
        message: 'A migration may import only the rules of its game.',
      }),
    },
    { files: [`src/games/${game}/**`], rules: forbid(otherGames(game)) },
    ...Object.entries(BARRED_IN_GAMES).map(([layer, barred]) => ({
      files: [`src/games/${game}/${layer}/**/*.{ts,tsx}`],
      rules: forbid(otherGames(game), ...layerPatterns(layer, barred)),
    })),
  ]),
);
