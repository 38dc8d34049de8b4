// Renders every song and every effect offline in Chromium, and checks them for clipping, loudness and clicks.
import { build } from 'esbuild';
import { chromium } from 'playwright-core';
import { launchOptions } from './browser.js';
import { finish, heading, median, quick, report } from './report.js';

const SONG_BAND = [-40, -35];
const EFFECT_BAND = [-38, -18];
const HEADROOM = -1;
/** A jump of a hundredth of a sound's peak. */
const CLICK = -40;
const SILENCE = -90;

const figure = (value, unit) => `${value.toFixed(1)} ${unit}`;
const most = (list, name) => list.reduce((a, b) => (b[name] > a[name] ? b : a));
const within = ([least, greatest], value) => value >= least && value <= greatest;

const { outputFiles } = await build({
  entryPoints: ['bench/sound/page.js'],
  bundle: true,
  write: false,
});
const browser = await chromium.launch(launchOptions());
const page = await browser.newPage();
await page.addScriptTag({ content: outputFiles[0].text });

const songs = [];
for (const game of await page.evaluate(() => window.GAMES)) {
  const { song, effects } = await page.evaluate((given) => window.measure(...given), [game, quick]);
  const check = (name, ...rest) => report(`${game}: ${name}`, ...rest);
  songs.push(song.loudness);
  heading(
    `${game}: ${effects.length} effects, and a song that repeats after ${figure(song.minutes, 'minutes')}`,
  );

  const peak = Math.max(song.piledPeak, song.peak, most(effects, 'peak').peak);
  check('peak of a pile', figure(peak, 'dBFS'), `under ${HEADROOM}`, peak < HEADROOM);

  check(
    'song',
    figure(song.loudness, 'LUFS'),
    SONG_BAND.join(' to '),
    within(SONG_BAND, song.loudness),
  );
  const sorted = effects.toSorted((a, b) => a.loudest - b.loudest);
  const ends = [sorted[0], sorted.at(-1)];
  check(
    'effects',
    ends.map(({ name, loudest }) => `${figure(loudest, 'LUFS')} (${name})`).join(' to '),
    EFFECT_BAND.join(' to '),
    ends.every(({ loudest }) => within(EFFECT_BAND, loudest)),
  );
  const lead = median(effects.map(({ loudest }) => loudest)) - song.loudness;
  check('effects over song', figure(lead, 'LU'), '6 or more', lead >= 6);

  const worst = most(effects, 'click');
  check(
    'effect clicks',
    `${figure(worst.click, 'dB')} (${worst.name})`,
    `under ${CLICK}`,
    worst.click < CLICK,
  );
  check('song clicks', figure(song.click, 'dB'), `under ${CLICK}`, song.click < CLICK);
  const { tail } = most([song, ...effects], 'tail');
  check(
    'after the end',
    tail < -150 ? 'silence' : figure(tail, 'dBFS'),
    `under ${SILENCE}`,
    tail < SILENCE,
  );
}
await browser.close();

heading('All songs');
const spread = Math.max(...songs) - Math.min(...songs);
report('loudest over quietest', figure(spread, 'LU'), 'under 2', spread < 2);
finish('sound');
