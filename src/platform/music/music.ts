import { effect, signal } from '@preact/signals';
import { clamp } from '../../core/geometry';
import { together, type Unbind } from '../../core/unbind';
import { follow } from '../../session/follow';
import { listen } from '../listen';
import { settings } from '../settings';
import { synthesiser } from '../sound';

const code = signal<typeof import('./player') | undefined>();

// A game is whole without music, so a failed download is only tried again when music is next wanted.
const load = () =>
  import(/* webpackChunkName: "music" */ './player').then(
    (loaded) => (code.value = loaded),
    () => undefined,
  );

/**
 * Plays the song of a game, or of the menu, until it is unbound. `tension` gives a number from 0 to 1 that the song
 * follows, or undefined while the song should rest. Nothing is loaded before a gesture has let audio start.
 */
export function playMusic(song: string, tension: () => number | undefined = () => 0): Unbind {
  const isHidden = signal(document.hidden);
  const wanted = signal(false);
  const volume = () => (settings.value.muted ? 0 : settings.value.musicVolume);
  return together(
    listen(document, 'visibilitychange', () => (isHidden.value = document.hidden)),
    follow(
      () => !!synthesiser.value && volume() > 0 && !isHidden.value && tension() !== undefined,
      (isWanted) => (wanted.value = isWanted),
    ),
    effect(() => {
      if (!wanted.value || !synthesiser.value) return undefined;
      if (!code.value) return void load();
      return code.value.play(synthesiser.value, song, volume, () => clamp(tension() ?? 0, 0, 1));
    }),
  );
}
