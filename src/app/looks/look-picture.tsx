import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Look } from '../../core/looks';
import { SHEET_UNITS } from '../../platform/brush';
import { theme } from '../../platform/settings';
import { paletteWith } from '../../platform/theme';
import { GAMES } from '../games';
import { useLoaded } from '../use-loaded';
import './looks.css';

/** In pixels. This is sharp at the largest size that a sample is shown in. */
const SIDE = 320;

/** A sample of a look, which its game paints. */
export function LookPicture({ look }: { look: Look }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const game = GAMES.find(({ id }) => id === look.game);
  const { value: code } = useLoaded(async () => game?.skins?.(), game);
  useLayoutEffect(() => {
    const brush = canvas.current?.getContext('2d');
    if (!brush || !game || !code) return;
    brush.scale(SIDE / SHEET_UNITS, SIDE / SHEET_UNITS);
    void code.paintSkin(brush, look.skin as never, paletteWith(game.accent));
  }, [code, look, theme.value]);
  // A painter may finish later, so each picture gets a canvas of its own.
  return (
    <canvas
      key={look.game + look.skin + theme.value}
      ref={canvas}
      class="look-picture"
      width={SIDE}
      height={SIDE}
      aria-hidden="true"
    />
  );
}
