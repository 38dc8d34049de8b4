import { useLayoutEffect, useRef } from 'preact/hooks';
import { say } from '../../core/language/phrase';
import { together, type Unbind } from '../../core/unbind';
import { isPictureLost } from '../../platform/field';
import { follow } from '../../session/follow';
import { clearNotice, passingNotice, tell } from '../../ui/notice';
import { phaserArrival } from '../first-visit';
import { SCENES } from '../scenes';

const PICTURE_LOST = say('app.pictureLost');

/** Says why the field is blank, and offers a reload in case the picture does not come back. */
function explainLostPicture(isLost: boolean): void {
  if (isLost) tell(PICTURE_LOST, { label: say('app.reload'), run: () => location.reload() });
  else if (passingNotice.peek()?.text === PICTURE_LOST) clearNotice();
}

/** Starts a scene inside an element, and returns the function that stops it. */
export type ShowScene = (host: HTMLElement, data: object) => Unbind;

/** Phaser is by far the largest script, so the page does not wait for it. */
export async function loadScene(key: string): Promise<ShowScene> {
  const surface = import(/* webpackChunkName: "stage" */ '../../stage/surface');
  const [show, Scene] = await Promise.all([
    surface.then(({ prepareSurface }) => prepareSurface()),
    // The scene is fetched while Phaser starts, when the connection would otherwise be idle.
    Promise.race([phaserArrival, surface]).then(SCENES[key]),
  ]);
  return (host, data) =>
    together(
      show(host, key, Scene, data),
      follow(() => isPictureLost.value, explainLostPicture),
    );
}

/** Runs a scene inside the element that is given the returned ref. */
export function useScene(start: ((host: HTMLElement) => Unbind) | undefined) {
  const host = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => (host.current ? start?.(host.current) : undefined), [start]);
  return host;
}
