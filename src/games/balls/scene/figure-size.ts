import { computed, type ReadonlySignal } from '@preact/signals';
import { remSize } from '../../../platform/device';
import { fieldSize } from '../../../stage/surface';

/** Smaller figures, such as a subscript, have this share of the size. */
export const MINOR = 0.75;
/** In CSS pixels. */
export const SMALLEST_TEXT = 10;

/**
 * The size of a laboratory's figures in CSS pixels. It is `--figure` of the style sheet, so that the canvas, the tables
 * and the plots agree.
 */
export const figureSizeOn = (canvas: HTMLCanvasElement): ReadonlySignal<number> =>
  computed(() => {
    // The style follows the window, so it is read again whenever the field changes its size.
    const isLaidOut = fieldSize.value.width > 0 && canvas.isConnected;
    return Math.round(isLaidOut ? parseFloat(getComputedStyle(canvas).fontSize) : remSize.value);
  });
