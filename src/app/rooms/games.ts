// What the screens of a room need to know of each game.
import { say, type Phrase } from '../../core/language/phrase';
import type { GameEntry } from '../../games/entry';
import type { RoomScreen } from '../../games/room-entry';
import { store } from '../../platform/entries';
import { playMusic } from '../../platform/music/music';
import type { AnyLiveRound } from '../../rooms/client/live-round';
import { ROOM_GAME_IDS, type RoomGameId } from '../../rooms/protocol/room-game';
import { loadScene } from '../game-screen/use-scene';
import { GAMES } from '../games';

/** The drawing in `assets/modes/` that stands for each game. */
export const PICTURES: Record<RoomGameId, string> = {
  'mines-race': 'mines-modern',
  'tetris-battle': 'tetris-versus',
  'tetris-sprint': 'tetris-marathon',
  'billiards-golf': 'billiards-golf',
  'billiards-match': 'billiards-match',
  'maze-race': 'maze-walk',
  'balls-fence': 'balls-levels',
};

export const entryOf = (id: RoomGameId) =>
  GAMES.find((game) => id.startsWith(game.id)) as GameEntry;

export const gameName = (id: RoomGameId): Phrase => say(`room.game.${id}`);
export const gameRule = (id: RoomGameId): Phrase => say(`room.rule.${id}`);

/** How a game's players are placed, where its figures do not make that plain. */
export const scoringRules = (id: RoomGameId): Phrase[] =>
  id === 'mines-race' ||
  id === 'tetris-battle' ||
  id === 'billiards-golf' ||
  id === 'billiards-match'
    ? [say(`room.scoring.${id}`)]
    : [];

export async function loadScreen(id: RoomGameId): Promise<RoomScreen> {
  return (await entryOf(id).room()).screens[id] as RoomScreen;
}

/** Loads all that playing needs: the game's code, its scene, and the player's settings for it. */
export async function loadForPlay(id: RoomGameId) {
  const game = entryOf(id).id;
  const [screen, show] = await Promise.all([loadScreen(id), loadScene(game), store.load(game)]);
  return { screen, show };
}

/** Fetches the games one by one while the player waits, so that no round begins with a download. */
export async function fetchAllGames(first: RoomGameId[]): Promise<void> {
  for (const id of new Set([...first, ...ROOM_GAME_IDS])) await loadForPlay(id);
}

/** Plays the game's song, which quickens as the round's time runs out. */
export const playRoundMusic = (round: AnyLiveRound) =>
  playMusic(entryOf(round.game).id, () =>
    round.isOpen.value ? (1000 * round.seconds.value) / round.kind.timeLimit : undefined,
  );
