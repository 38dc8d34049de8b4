import { computed, signal } from '@preact/signals';
import type { GameEntry, ModeEntry } from '../games/entry';
import { clearAnnouncement } from '../platform/announcements';
import { listen } from '../platform/listen';
import { closeDialog } from '../ui/dialog';
import { clearNotice } from '../ui/notice';
import { GAMES } from './games';

export interface Route {
  /** This is undefined on the menu. */
  place?: { game: GameEntry; mode: ModeEntry };
  query: URLSearchParams;
}

const hash = signal(location.hash);
listen(window, 'hashchange', () => {
  // These are closed before the route changes, because the new route may show a question or a notice of its own.
  closeDialog();
  clearNotice();
  clearAnnouncement();
  hash.value = location.hash;
});

export const route = computed((): Route => {
  const [path, search = ''] = hash.value.replace(/^#\/?/, '').split('?');
  const query = new URLSearchParams(search);
  const game = GAMES.find(({ id }) => id === path.replace(/\/$/, '').toLowerCase());
  if (!game) return { query };
  const wanted =
    query.get('mode') ??
    (query.has('daily') || query.has('share') ? game.formerDefault : undefined);
  const mode = game.modes.find(({ id }) => id === wanted) ?? game.modes[0];
  return { place: { game, mode }, query };
});

/** In a school exercise, Esc leaves without first closing a replay, a text field or the result card. */
export const isInSchoolExercise = () => route.value.place?.mode.group === 'school';

export const escapeLeavesAtOnce = () => route.value.place?.mode.leavesAtOnce === true;

export const linkTo = (game = '', mode?: string | null) =>
  `#/${game}${mode ? `?mode=${encodeURIComponent(mode)}` : ''}`;

export const siteAddress = () => location.origin + location.pathname;

export function goToMenu(): void {
  location.hash = linkTo();
}

/** Changes the address without a navigation, which would close dialogs. */
export function replaceRoute(link: string): void {
  history.replaceState(null, '', link);
  hash.value = link;
}
