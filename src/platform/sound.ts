import { signal } from '@preact/signals';
import type { Unbind } from '../core/unbind';
import type { Sound, Voice } from '../session/sounds';
import { listen } from './listen';
import { settings } from './settings';
import { gainAt, Synthesiser, tuneOf } from './synthesiser';

/** The same sound does not start again sooner than this, so a crowd of hits never piles up. */
const MIN_GAP_SECONDS = 0.045;

/** It is undefined until a gesture has let audio start, and while the system holds audio up. */
export const synthesiser = signal<Synthesiser | undefined>();

let audio: AudioContext | undefined;
let voice: Voice | undefined;
const lastPlayed = new WeakMap<object, number>();

function openAudio(): AudioContext {
  const context = new AudioContext();
  const made = new Synthesiser(context);
  const follow = () => (synthesiser.value = context.state === 'running' ? made : undefined);
  context.onstatechange = follow;
  follow();
  return context;
}

/** Browsers let audio start only from a gesture. */
export function unlockSoundOnInput(): void {
  const unlock = () => {
    const { muted, volume, musicVolume } = settings.peek();
    if (muted || volume + musicVolume === 0 || !('AudioContext' in window)) return;
    audio ??= openAudio();
    // After a call or a screen lock, iOS leaves it `interrupted`, and may refuse to resume just yet.
    if (audio.state !== 'running') audio.resume().catch(() => undefined);
  };
  for (const name of ['mousedown', 'pointerup', 'keydown'] as const)
    listen(window, name, unlock, { capture: true });
  // These come after the page has handled them, so that the very click which ends a mute starts the audio.
  for (const name of ['click', 'change'] as const) listen(window, name, unlock);
}

/** Plays every sound with a game's timbre and tunes, until it is unbound. */
export function setVoice(own: Voice): Unbind {
  voice = own;
  return () => (voice = undefined);
}

/** While audio is locked a sound is dropped, not queued. */
export function playSound(sound: Sound, { volume = 1, pitch = 1 } = {}): void {
  const player = synthesiser.peek();
  const { muted, volume: setting } = settings.peek();
  if (!player || muted || setting === 0) return;
  const tune = tuneOf(sound, voice);
  const start = player.context.currentTime;
  if (start - (lastPlayed.get(tune.notes ?? tune) ?? -1) < MIN_GAP_SECONDS) return;
  lastPlayed.set(tune.notes ?? tune, start);
  const gain = gainAt(setting) * Math.max(volume, 0.02);
  player.play(tune, { start, gain, pitch, harmonics: voice?.harmonics });
}
