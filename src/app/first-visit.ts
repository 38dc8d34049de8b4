// The order of the downloads for a visit that begins in a game. On a slow connection, whatever is fetched beside Phaser delays it.
import { listen } from '../platform/listen';
import { FONT } from '../platform/theme';

const phaser = document.querySelector<HTMLLinkElement>('link[rel=preload]');
const isUnderWay = () => phaser !== null && performance.getEntriesByName(phaser.href).length === 0;
const { style } = document.documentElement;

/** Resolves once Phaser's download is over, whether or not it succeeded. */
export const phaserArrival = new Promise<void>((resolve) => {
  if (!phaser || !isUnderWay()) return resolve();
  for (const type of ['load', 'error'] as const) listen(phaser, type, () => resolve());
});

/** A scene and the font follow Phaser, and on a slow connection they take about this many milliseconds. */
const AFTER_PHASER = 1000;

/** Delays a large download that the first game does not need, such as the copy of the site for playing offline. */
export function whenConnectionIsFree(download: () => void): void {
  void phaserArrival.then(() => setTimeout(download, AFTER_PHASER));
}

/** Shows the system's typeface for now. The font is a fifth of Phaser's size. */
export function delayFontForPhaser(): void {
  if (isUnderWay()) style.setProperty('--typeface', 'system-ui');
}

export function fetchDelayedFont(): void {
  const use = () => style.removeProperty('--typeface');
  if (style.getPropertyValue('--typeface')) document.fonts.load(`1em ${FONT}`).then(use, use);
}
