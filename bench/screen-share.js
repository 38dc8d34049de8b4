// How much of the window a game takes while a newcomer plays it.
import { heading, quick, report } from './report.js';

const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
const DEVICES = [
  PHONE,
  { viewport: { width: 1366, height: 768 } },
  { viewport: { width: 1920, height: 1080 } },
];
const LEAST_HEIGHT = 0.8;
/** A board has a frame and a little air around it, so it never reaches the canvas's very edge. */
const LEAST_FILL = 0.9;

/** Keys that make each game's first move. */
const FIRST_MOVE = {
  mines: ['ArrowRight', 'Space'],
  tetris: ['Enter'],
  billiards: [...Array(9).fill('ArrowLeft'), 'Enter'],
  maze: ['ArrowRight', 'ArrowDown'],
  balls: ['ArrowLeft', 'Space'],
};

/** Runs in the page. The board's size comes from the margins that its scene reports. */
function measure() {
  const canvas = document.querySelector('.surface canvas');
  const { width, height } = canvas.getBoundingClientRect();
  const margin = (side) =>
    parseFloat(getComputedStyle(canvas).getPropertyValue(`--margin-${side}`));
  return {
    height: height / innerHeight,
    fill: Math.max(
      1 - (margin('left') + margin('right')) / width,
      1 - (margin('top') + margin('bottom')) / height,
    ),
  };
}

const percent = (fraction) => `${(100 * fraction).toFixed(1)}%`;

export async function screenShare(browser, address, games) {
  heading('The canvas’s share of the height during play, and how far the board fills the canvas');
  for (const device of quick ? [PHONE] : DEVICES) {
    const page = await browser.newPage({ ...device, serviceWorkers: 'block' });
    for (const game of games) {
      await page.goto(`${address}#/${game}`);
      await page.waitForSelector(`body[data-scene=${game}]`);
      for (const key of FIRST_MOVE[game]) await page.keyboard.press(key, { delay: 40 });
      await page.waitForSelector('.bar .setup, .field-area > .card', { state: 'detached' });
      await page.waitForTimeout(150);
      const { height, fill } = await page.evaluate(measure);
      report(
        `${game} at ${device.viewport.width}×${device.viewport.height}`,
        `${percent(height)}, filled to ${percent(fill)}`,
        '80%, filled to 90%',
        height >= LEAST_HEIGHT && fill >= LEAST_FILL,
      );
    }
    await page.close();
  }
}
