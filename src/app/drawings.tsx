// The pictures of the modes and the stickers. Each set is one script, fetched when it is first shown.
import { theme } from '../platform/settings';
import { Drawing, type Svg } from './drawing';

/** The drawings' colours for ink, card, faint lines and felt, each with its replacement in the dark theme. */
const CHALK = {
  '#1e2b52': '#f2efe2',
  '#fffdf6': '#253833',
  '#aab6c9': '#5d746b',
  '#eef6e2': '#2c4a3f',
};

export function ModePicture({ name }: { name: string }) {
  const load = () =>
    import(
      /* webpackMode: "lazy-once", webpackChunkName: "mode-pictures" */ `../../assets/modes/${name}.svg`
    ) as Svg;
  return <Drawing load={load} name={name} colours={theme.value === 'dark' ? CHALK : undefined} />;
}

export function StickerPicture({ name }: { name: string }) {
  const load = () =>
    import(
      /* webpackMode: "lazy-once", webpackChunkName: "stickers" */ `../../assets/stickers/${name}.svg`
    ) as Svg;
  return <Drawing load={load} name={name} />;
}
