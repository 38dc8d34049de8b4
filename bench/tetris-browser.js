import { withSite } from './browser.js';
import { chooseRenderer, processorTime } from './frames.js';
import { heading, ms, quick, report } from './report.js';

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
      const [{ before, frames }, now] = [press, view()];
      frames.add(time);
      if (now.placed === before.placed && now.piece?.x === before.piece?.x) return;
      // A piece that has just locked tells nothing of the key.
      window.framesToShow.push(now.placed === before.placed ? frames.size : 0);
      press = undefined;
    });
  // The scene may sleep, and its frames must be counted all the same.
  (function everyFrame() {
    window.requestAnimationFrame(everyFrame);
  })();
}

async function startMatch(page, rival) {
  await page.click(`[data-rival=${rival}]`);
  await page.getByRole('button', { name: 'Start' }).click();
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

/** Spreads pieces over the well, about one a second. */
async function stack(page, pieces) {
  for (let piece = 0; piece < pieces; piece++) {
    const steps = Array(1 + ((piece * 3) % 4)).fill(piece % 2 ? 'ArrowLeft' : 'ArrowRight');
    for (const key of ['ArrowUp', 'ArrowUp', ...steps, 'Space']) {
      await page.keyboard.press(key);
      await page.waitForTimeout(150);
    }
  }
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
      if (mode.endsWith('versus')) await startMatch(page, 'hare');
      await keyToFrame(page, mode);
    });

  heading('Script time a frame with two wells, against the strongest, 95th percentile');
  for (const renderer of quick ? ['Canvas'] : ['Canvas', 'WebGL'])
    await inFreshPage(async ({ page, go, address }) => {
      await go(
        'tetris?mode=tetromino-versus',
        renderer === 'Canvas' ? `${address}?canvas` : address,
      );
      await startMatch(page, 'owl');
      await stack(page, quick ? 3 : 6);
      const time = await processorTime(page, () => stack(page, quick ? 4 : 14));
      report(renderer, ms(time), 'under 4 ms', time < 4);
    });
}
