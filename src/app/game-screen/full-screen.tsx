import { signal } from '@preact/signals';
import { say } from '../../core/language/phrase';
import { media } from '../../platform/device';
import { listen } from '../../platform/listen';
import { Button, IconButton } from '../../ui/buttons';
import { closeDialog } from '../../ui/dialog';
import { warn } from '../../ui/notice';

const isFull = signal(Boolean(document.fullscreenElement));
listen(document, 'fullscreenchange', () => (isFull.value = Boolean(document.fullscreenElement)));

const roomInBar = media('(min-width: 700px)');

function toggle(): void {
  closeDialog();
  const change = isFull.value
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen();
  change.catch(() => warn(say('app.noFullScreen')));
}

/** It is in the bar where there is room, and otherwise among the options. An iPhone allows no full screen. */
export function FullScreenButton({ place }: { place: 'bar' | 'options' }) {
  if (!document.fullscreenEnabled || roomInBar.value !== (place === 'bar')) return null;
  const Shown = place === 'bar' ? IconButton : Button;
  return isFull.value ? (
    <Shown label={say('app.leaveFullScreen')} icon="leaveFullScreen" onClick={toggle} />
  ) : (
    <Shown label={say('app.fullScreen')} icon="fullScreen" onClick={toggle} />
  );
}
