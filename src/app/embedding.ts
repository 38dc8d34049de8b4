// What a page does to be a good guest in another site's frame. Only an embedded page loads this.
import { listen } from '../platform/listen';

/**
 * A sandbox without `allow-forms` never fires `submit`. The arcade's forms are sent nowhere, so their handlers are
 * called from the click, which Enter in a field also causes.
 */
function submitOnClick(event: MouseEvent): void {
  const { target } = event;
  const form =
    target instanceof Element && target.closest<HTMLButtonElement>('[type=submit]')?.form;
  if (!form) return;
  event.preventDefault();
  if (form.reportValidity()) form.dispatchEvent(new Event('submit', { cancelable: true }));
}

export function adaptToFrame(): void {
  // A reader who scrolls the site must not get stuck over the frame.
  for (const { style } of [document.documentElement, document.body])
    style.overscrollBehavior = 'auto';
  listen(window, 'click', submitOnClick);
}
