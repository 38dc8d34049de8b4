import { effect } from '@preact/signals';
import { activityFormat } from '../../storage/formats';
import { recordToShow } from '../../storage/menu-records';
import { joined, say } from '../../core/language/phrase';
import type { Unbind } from '../../core/unbind';
import type { GameEntry, ModeEntry } from '../../games/entry';
import { store, stored, writes } from '../../platform/entries';
import { t } from '../../platform/language';
import { theme } from '../../platform/settings';
import type { Mode } from '../../session/mode';
import { Icon } from '../../ui/icons';
import { GAMES } from '../games';
import { linkTo } from '../route';
import { useLoaded } from '../use-loaded';

export const activity = stored(activityFormat, () => ({}));

/** Notes for the menu whether the mode has a game under way, and which record goes with it. */
export function trackActivity(game: GameEntry, modeId: string, mode: Mode): Unbind {
  const now = Date.now();
  return effect(() => {
    const { isUnderWay } = mode.session;
    if (isUnderWay === undefined) return;
    const known = activity.peek()[game.id];
    const others = known?.underWay.filter((id) => id !== modeId) ?? [];
    const underWay = isUnderWay ? [modeId, ...others] : others;
    const record = mode.recordId?.() ?? known?.record;
    const openedAt = isUnderWay ? now : known?.openedAt;
    const standing = { underWay, openedAt, record };
    if (JSON.stringify(standing) !== JSON.stringify(known)) activity.patch({ [game.id]: standing });
  });
}

export function modeToContinue(game: GameEntry): ModeEntry | undefined {
  const latest = activity.value[game.id]?.underWay.at(0);
  return game.modes.find(({ id }) => id === latest);
}

/** A link to the game in progress that was opened last. */
export function Continue() {
  const openedAt = ({ id }: GameEntry) => activity.value[id]?.openedAt ?? 0;
  const game = GAMES.filter(modeToContinue)
    .sort((a, b) => openedAt(b) - openedAt(a))
    .at(0);
  const mode = game && modeToContinue(game);
  if (!mode) return null;
  return (
    <a
      class="button primary continue"
      href={linkTo(game.id, mode.id)}
      style={{ '--accent': game.accent[theme.value] }}
    >
      <Icon name="play" />
      {t(say('app.toContinue', { mode: joined([game.title, mode.name], ' · ') }))}
    </a>
  );
}

/** Reads the game's own records. The code that knows them is fetched only for a player who has some. */
function useRecord(game: GameEntry): string | undefined {
  const formats = Object.keys(game.stored).filter((name) => game.stored[name][0] === 'records');
  const { value: isLoaded } = useLoaded(() => Promise.all(formats.map((name) => store.load(name))));
  const { loaded } = writes.watch(store);
  const hasAny = isLoaded && Object.keys(loaded).some((key) => formats.includes(key.split(':')[0]));
  const { value: code } = useLoaded(async () => (hasAny ? game.menuRecords() : undefined), hasAny);
  return code && recordToShow(code.menuRecords, loaded, activity.value[game.id]?.record);
}

/** Shows the player's game in progress and record, or else a line that describes the game. */
export function CardStatus({ game }: { game: GameEntry }) {
  const mode = modeToContinue(game);
  const best = useRecord(game);
  const facts = [
    mode && t(say('app.toContinue', { mode: mode.name })),
    best && `${t(game.recordName ?? say('common.best'))} ${best}`,
  ].filter(Boolean);
  return <small>{facts.length > 0 ? facts.join(' · ') : t(game.blurb)}</small>;
}
