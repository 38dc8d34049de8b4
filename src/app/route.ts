import { computed, signal } from '@preact/signals';
import { say } from '../core/language/phrase';
import type { GameEntry, ModeEntry } from '../games/entry';
import { clearAnnouncement } from '../platform/announcements';
import { asksForEmbed, isEmbedded } from '../platform/embed';
import { listen } from '../platform/listen';
import { closeDialog } from '../ui/dialog';
import { clearNotice } from '../ui/notice';
import { GAMES } from './games';

export interface Route {
  /** This is undefined on the menu, in the Classroom and in a room. */
  place?: { game: GameEntry; mode: ModeEntry };
  isClassroom?: boolean;
  /** What follows `#/room/`, which may be nothing. It is undefined on every other screen. */
  room?: string;
  query: URLSearchParams;
}

const CLASSROOM = 'classroom';

const hash = signal(location.hash);
const cameFromClassroom = signal(false);

listen(window, 'hashchange', () => {
  // An embedded page never changes its own address, so this is a visit to another one.
  if (isEmbedded || asksForEmbed()) return location.reload();
  // These are closed before the route changes, because the new route may show a question or a notice of its own.
  closeDialog();
  clearNotice();
  clearAnnouncement();
  const { place, isClassroom = false } = route.peek();
  if (!place) cameFromClassroom.value = isClassroom;
  hash.value = location.hash;
});

export const route = computed((): Route => {
  const [path, search = ''] = hash.value.replace(/^#\/?/, '').split('?');
  const query = new URLSearchParams(search);
  const name = path.replace(/\/$/, '').toLowerCase();
  const game = GAMES.find(({ id }) => id === name);
  if (!game) {
    const room = /^room(?:\/|$)(.*)/i.exec(path)?.[1];
    return { query, room, isClassroom: name === CLASSROOM };
  }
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

export const CLASSROOM_LINK = linkTo(CLASSROOM);

export const roomLink = (code?: string) => linkTo(code ? `room/${code}` : 'room');

/** Where Back and Esc lead: to the Classroom if the player came to this game from there, and otherwise to the menu. */
export const wayBack = computed(() =>
  route.value.place && cameFromClassroom.value
    ? { link: CLASSROOM_LINK, label: say('app.backToClassroom') }
    : { link: linkTo(), label: say('app.back') },
);

export function goBack(): void {
  if (!isEmbedded) location.hash = wayBack.value.link;
}

export function goToMenu(): void {
  location.hash = linkTo();
}

/**
 * Changes the route without a navigation, which would close dialogs. An embedded page keeps its address, so that a
 * reload brings back the set-up that was embedded.
 */
export function replaceRoute(link: string): void {
  if (!isEmbedded) history.replaceState(null, '', link);
  hash.value = link;
}
