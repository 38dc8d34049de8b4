/**
 * For a visit that begins in a game. On a slow line the typeface would hold Phaser's download up by a fifth,
 * so it is fetched while Phaser starts, when the line is idle.
 */
export function letPhaserGoFirst(): void {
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
