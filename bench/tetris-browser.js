import {
  computerIn,
  newMatchGame,
  playMatchUntil,
} from '../src/games/tetris/rules/testing/sparring';
import { VERSUS } from '../src/games/tetris/rules/versus/configs';
import { matchFormat } from '../src/games/tetris/rules/versus/formats';
import { isOver } from '../src/games/tetris/rules/versus/match';
import { withSite } from './browser.js';
import { chooseRenderer, processorTime } from './frames.js';
import { heading, median, ms, quick, report } from './report.js';

/** Runs in the page: for each arrow key, counts the frames until the scene has drawn the piece elsewhere. */
function countFrames() {
  const request = window.requestAnimationFrame;
  const view = () => JSON.parse(document.querySelector('.surface canvas').dataset.view);
  let press;
  window.framesToShow = [];
  addEventListener('keydown', () => (press = { before: view(), frames: new Set() }), true);
  window.requestAnimationFrame = (run) =>
    request((time) => {
      run(time);
      if (!press) return;
      const { before, frames } = press;
      const now = view();
      frames.add(time);
      if (now.placed === before.placed && now.piece?.x === before.piece?.x) return;
      // If the piece has just locked, its change of place was not caused by the key.
      window.framesToShow.push(now.placed === before.placed ? frames.size : 0);
      press = undefined;
    });
  // The scene may sleep, and its frames must be counted all the same.
  (function everyFrame() {
    window.requestAnimationFrame(everyFrame);
  })();
}

async function proceed(page, name) {
  await page.getByRole('button', { name }).last().click();
  await page.waitForSelector('.countdown', { state: 'detached' });
}

async function keyToFrame(page, name) {
  const presses = quick ? 100 : 500;
  await page.evaluate(countFrames);
  for (let press = 0; press < presses; press++) {
    await page.keyboard.press(press % 2 ? 'ArrowRight' : 'ArrowLeft');
    await page.waitForFunction((count) => window.framesToShow.length > count, press, {
      polling: 7,
    });
  }
  const frames = (await page.evaluate(() => window.framesToShow)).filter(Boolean);
  const prompt = frames.filter((count) => count === 1).length;
  report(
    name,
    `the next frame, ${prompt} times in ${frames.length}`,
    '99 in 100',
    prompt >= 0.99 * frames.length,
  );
}

/** Moves and turns the piece for so many seconds. More than a drop or two would end the round. */
async function steer(page, seconds) {
  for (let press = 0; press < 6 * seconds; press++) {
    await page.keyboard.press(['ArrowLeft', 'ArrowUp', 'ArrowRight'][press % 3]);
    await page.waitForTimeout(150);
  }
}

/** A match against the strongest opponent, which weaker players have played until each well has ten rows or more. */
function crowdedMatch() {
  const config = VERSUS['tetromino-versus'];
  const isCrowded = ({ well }) => well.pileHeight >= 10 && well.pileHeight <= 13;
  for (let seed = 0; ; seed++) {
    const game = newMatchGame(config, 'owl', seed);
    const match = game.state;
    const computers = [0, 1].map((side) => computerIn(game, side, 'hare', `${seed} ${side}`));
    while (!isOver(match) && match.round.fields[0].time < 150_000) {
      playMatchUntil(game, game.time + 500, computers);
      if (match.round.fields.every(isCrowded)) return matchFormat.encode(game);
    }
  }
}

/** Runs in the page. */
function storeMatch(text) {
  localStorage.setItem('recess-arcade:tetris-match:tetromino-versus', text);
}

/** Returns an empty list if the round ends during the measurement, since the next round's wells are empty. */
async function frameTime({ page, go, address }, renderer, match) {
  await page.addInitScript(storeMatch, match);
  await go('tetris?mode=tetromino-versus', renderer === 'Canvas' ? `${address}?canvas` : address);
  await proceed(page, 'Resume');
  const rounds = () => page.textContent('[data-stat=rounds]');
  const before = await rounds();
  await steer(page, 2);
  const time = await processorTime(page, async () => {
    await steer(page, quick ? 2 : 3);
    await page.keyboard.press('Space');
    await steer(page, 2);
  });
  return (await rounds()) === before ? [time] : [];
}

export async function inTheBrowser() {
  const inFreshPage = (use) =>
    withSite(async (site) => {
      await site.page.addInitScript(chooseRenderer);
      await use(site);
    });

  heading('From a key event to the frame that shows it');
  for (const mode of quick ? ['tetromino-versus'] : ['tetromino-versus', 'tetromino-practice'])
    await inFreshPage(async ({ page, go, address }) => {
      await go(`tetris?mode=${mode}`, `${address}?canvas`);
      if (mode.endsWith('versus')) {
        await page.click('[data-rival=hare]');
        await proceed(page, 'Start');
      }
      await keyToFrame(page, mode);
    });

  heading('Script time a frame with two half-full wells, against the strongest, 95th percentile');
  const match = crowdedMatch();
  for (const renderer of quick ? ['Canvas'] : ['Canvas', 'WebGL']) {
    const times = [];
    for (let tries = 0; times.length < (quick ? 3 : 7); tries++) {
      if (tries === 20) throw new Error('The round keeps ending while it is measured.');
      await inFreshPage(async (site) => times.push(...(await frameTime(site, renderer, match))));
    }
    const spread = `, the median of ${ms(Math.min(...times))} to ${ms(Math.max(...times))}`;
    report(renderer, ms(median(times)) + spread, 'under 4 ms', median(times) < 4);
  }
}
