import { together, type Unbind } from '../core/unbind';

type Events = WindowEventMap & DocumentEventMap & HTMLElementEventMap;

export function listen<Name extends keyof Events>(
  target: EventTarget,
  name: Name,
  handler: (event: Events[Name]) => void,
  options?: AddEventListenerOptions,
): Unbind {
  target.addEventListener(name, handler as EventListener, options);
  return () => target.removeEventListener(name, handler as EventListener, options);
}

/** Runs when the tab is hidden or closed, which is the last event that a page is sure to get. */
export function onHidden(handler: () => void): Unbind {
  return together(
    listen(document, 'visibilitychange', () => {
      if (document.hidden) handler();
    }),
    listen(window, 'pagehide', handler),
  );
}
