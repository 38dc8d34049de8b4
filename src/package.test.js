import { readdirSync, readFileSync } from 'node:fs';
import semver from 'semver';
import { expect, it } from 'vitest';
import { GAMES } from './app/games';
import { formats } from './testing/formats';

const text = (file) => readFileSync(file, 'utf8');
const { engines, browserslist } = JSON.parse(text('package.json'));

it('admits no Node version that one of its tools refuses', () => {
  const { packages } = JSON.parse(text('package-lock.json'));
  const refusing = Object.entries(packages).filter(
    ([, tool]) =>
      !tool.optional && tool.engines?.node && !semver.subset(engines.node, tool.engines.node),
  );
  expect(refusing.map(([name]) => name)).toEqual([]);
});

it('names the same oldest browsers in the README and to a browser that is too old', () => {
  for (const line of browserslist.filter((each) => !each.startsWith('ios'))) {
    const browser = line.replace(' >=', '');
    expect(text('README.md').toLowerCase().replace(/\s/g, ' ')).toContain(browser);
    expect(text('static/browser-check.js').toLowerCase()).toContain(browser);
  }
});

it('has no style that Chrome 109 cannot read', () => {
  const sheets = readdirSync('src', { recursive: true }).filter((file) => file.endsWith('.css'));
  expect(sheets.filter((file) => /color-mix|light-dark|oklch|&/.test(text(`src/${file}`)))).toEqual(
    [],
  );
});

it('has an opaque Apple icon, a maskable one, and screenshots of the sizes that the manifest gives', () => {
  const png = (file) => readFileSync(`static/${file}`);
  const RGB = 2;
  const isOpaque = (file) => png(file)[25] === RGB && !png(file).includes('tRNS');
  const { icons, screenshots } = JSON.parse(text('static/manifest.webmanifest'));
  const [, apple] = /apple-touch-icon" href="(.+?)"/.exec(text('static/index.html'));
  expect([apple, icons.find(({ purpose }) => purpose === 'maskable').src].map(isOpaque)).toEqual([
    true,
    true,
  ]);
  expect(new Set(screenshots.map((shot) => shot.form_factor))).toEqual(new Set(['wide', 'narrow']));
  for (const { src, sizes } of [...icons, ...screenshots].filter(
    ({ type }) => type === 'image/png',
  ))
    expect(`${png(src).readUInt32BE(16)}x${png(src).readUInt32BE(20)}`, src).toBe(sizes);
});

it('can name every game’s entries in the Storage view', () => {
  for (const { id, stored, modes } of GAMES) {
    // These are files only. The editor stores its tables all together.
    const files = ['billiards-table', 'billiards-turn', 'balls-experiment', 'balls-gas-set-up'];
    const own = formats
      .map(({ name }) => name)
      .filter((name) => name.startsWith(id) && !files.includes(name));
    expect(Object.keys(stored)).toEqual(expect.arrayContaining(own));
    for (const [, mode = modes[0].id] of Object.values(stored))
      expect(modes.map((each) => each.id)).toContain(mode);
  }
});
