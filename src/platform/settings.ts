import { computed } from '@preact/signals';
import { settingsFormat, VOLUME } from '../storage/formats';
import { media } from './device';
import { stored } from './entries';

export const settings = stored(settingsFormat, () => ({
  theme: 'system' as const,
  language: 'system' as const,
  muted: false,
  volume: VOLUME.usual,
  musicVolume: VOLUME.usual,
  name: '',
  face: 0,
  skins: {},
  learned: [],
}));

const systemIsDark = media('(prefers-color-scheme: dark)');

export const theme = computed(() => {
  const chosen = settings.value.theme;
  if (chosen !== 'system') return chosen;
  return systemIsDark.value ? 'dark' : 'light';
});
