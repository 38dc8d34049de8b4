import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Unbind } from '../core/unbind';
import { SCENES } from './games';

/** Phaser is by far the largest script, so the page does not wait for it. */
export async function loadScene(key: string) {
  const surface = import(/* webpackChunkName: "stage" */ '../stage/surface');
  const [show, Scene] = await Promise.all([
    surface.then(({ prepareSurface }) => prepareSurface()),
    SCENES[key](),
  ]);
  return (host: HTMLElement, data: object) => show(host, key, Scene, data);
}

/** Runs a scene inside the element that is given the returned ref. */
export function useScene(start: ((host: HTMLElement) => Unbind) | undefined) {
  const host = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => (host.current ? start?.(host.current) : undefined), [start]);
  return host;
}
