import { listen } from '../platform/listen';

/**
 * The first click of a double click may open or close a dialog, or change its rows. The second would then
 * press whatever has come under the pointer, such as the button that confirms a deletion, so it is ignored.
 */
export function ignoreStrayDoubleClicks(): void {
  let first: { control: Element | null; isInDialog: boolean } | undefined;
  const onClick = (event: MouseEvent) => {
    if (!(event.target instanceof Element)) return;
    const control = event.target.closest('button, a, dialog');
    const isInDialog = event.target.closest('dialog') !== null;
    if (event.detail <= 1) first = { control, isInDialog };
    else if (first && control !== first.control && (isInDialog || first.isInDialog)) {
      event.preventDefault();
      event.stopPropagation();
    }
  };
  listen(window, 'click', onClick, { capture: true });
}
