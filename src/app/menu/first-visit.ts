/**
 * For a visit that begins in a game. On a slow connection the font would delay Phaser's download by a fifth, so it is
 * fetched afterwards, while Phaser starts.
 */
export function delayFontForPhaser(): void {
  const phaser = document.querySelector<HTMLLinkElement>('link[rel=preload]');
  if (!phaser || performance.getEntriesByName(phaser.href).length > 0) return;
  const root = document.documentElement;
  root.style.setProperty('--typeface', 'system-ui');
  phaser.onload = phaser.onerror = () => {
    root.style.removeProperty('--typeface');
    // Laying the page out asks for the typeface now, and not after Phaser has run.
    root.getBoundingClientRect();
  };
}
