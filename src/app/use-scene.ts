import { useLayoutEffect, useRef } from 'preact/hooks';
import type { StageScene } from '../stage/scene';
import type { prepareSurface } from '../stage/surface';

export type ShowScene = Awaited<ReturnType<typeof prepareSurface>>;

/** Phaser is by far the largest script, so the page does not wait for it. */
export async function loadSurface(): Promise<ShowScene> {
  return (await import(/* webpackChunkName: "stage" */ '../stage/surface')).prepareSurface();
}

/** Runs a scene inside the element that is given the returned ref. */
export function useScene(show: ShowScene | undefined, source: { scene(): StageScene } | undefined) {
  const host = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (show && source && host.current) return show(host.current, source.scene());
  }, [show, source]);
  return host;
}
