import { computed } from '@preact/signals';
import type { Format } from '../../../storage/format';

import type { GameRules } from '../../../session/legacy/game-rules';
import type { Host } from '../../../session/host';
import { seeker } from '../../../session/replay/playback';
import { Session } from '../../../session/legacy/session';
import { recordingFormat, recordsFormat } from '../rules/formats';
import { advance } from '../rules/play/game';
import { kindOf, modeOfRules, recordKey, type Rules } from '../rules/modes';
import { beats, isSprint, NO_RECORDS, withGame, type Records } from '../rules/records/records';
import { seek, type Recording } from '../rules/replay';
import { fromStart, haveSameDeal, progressOf, rerun } from '../rules/rerun';
import type { Game, GameEvent, Handling } from '../rules/play/state';
import { stickersFor } from '../rules/stickers';
import type { Bindings } from './bindings';
import { opening } from './file-homes';
import { Hands, LONGEST_STALL, relay } from './hands';
import { playEvent } from './sounds';

/** A game is stored as its recording, and opens by being played out. */
const gameFormat: Format<Game> = {
  name: recordingFormat.name,
  version: recordingFormat.version,
  encode: (game) => recordingFormat.encode(game),
  decode(text) {
    const recording = recordingFormat.decode(text);
    return seek(recording, recording.time);
  },
};

interface Setup extends Pick<GameRules<Game>, 'fresh' | 'isKnown' | 'daily'> {
  id: string;
  /** What the mode is played with and for. A challenge brings its own rules, which have to be of this kind. */
  kind: Rules;
  /** Whether the mode shows a challenger's game beside the well. */
  hasGhost?: boolean;
  bindings: Bindings;
  handling?: () => Handling;
  /** Adds what an earlier release stored elsewhere to the records for these rules. */
  withEarlier?: (records: Records, played: Rules) => Records;
  /** Every game that ends or is given up. */
  onEnd?: (game: Game) => void;
  /** One that beats the mode's record, or is the first. */
  onBest?: (game: Game) => void;
}

/** What the modes of one well against the clock share: a real-time session, its records and its replays. */
export function stacking(
  host: Host,
  { id, kind, bindings, handling, hasGhost, withEarlier, onBest, ...rules }: Setup,
) {
  const storedRecordsOf = (played: Rules) =>
    host.stored(recordsFormat, () => NO_RECORDS, `tetris-records:${recordKey(id, played)}`);
  function recordsOf(played: Rules): Records {
    const records = storedRecordsOf(played).value;
    return withEarlier?.(records, played) ?? records;
  }
  const isRace = isSprint({ rules: kind });
  const watchedAt = seeker(seek);
  const events = relay<[GameEvent, Game]>();

  const session: Session<Game, Recording> = new Session<Game, Recording>(host, {
    ...rules,
    format: gameFormat,
    key: `tetris-game:${id}`,
    isRealTime: true,
    hasBegun: ({ time }) => time > 0,
    hasWork: ({ phase, piecesPlaced }) => phase === 'playing' && piecesPlaced > 0,
    ending: ({ phase }) =>
      (({ playing: undefined, lost: 'lost', finished: 'won' }) as const)[phase],
    clock: {
      read: ({ time }) => time,
      set: (game, time) => advance(game, Math.min(time, game.time + LONGEST_STALL)),
      runs: () => true,
    },
    record(game) {
      const before = recordsOf(game.rules);
      const stored = storedRecordsOf(game.rules);
      stored.value = withGame(stored.value, game);
      if (beats(game, before)) onBest?.(game);
      return beats(game, before) && before.time > 0;
    },
    feats: (game, isFair) => (isFair ? stickersFor(game) : {}),
    replayOf: (game) => ({ subject: game, duration: game.time }),
    contest: {
      measure: isRace ? 'time' : 'score',
      figure: ({ time, score }) => (isRace ? time : score),
      best: (game) => recordsOf(game.rules)[isRace ? 'time' : 'score'] || undefined,
      rerun: (game) => (kindOf(game.rules) === kindOf(kind) ? rerun(game) : undefined),
      fromStart,
      isSameDeal: haveSameDeal,
      progress: progressOf,
      hasGhost,
      elapsed: ({ time }) => time,
    },
    onReplaced: hearEvents,
    onPause: () => hands.letGo(),
    onResume: () => hands.catchUp(session.state),
  });

  // Computed, so that what reads it is not drawn again at every move.
  const rulesInPlay = computed(() => session.state.rules);
  const hands: Hands = new Hands({
    bindings,
    handling,
    now: host.now,
    game() {
      if (session.isPaused || session.isOver) return undefined;
      session.refresh();
      return session.state;
    },
    onInput: () => session.refresh(),
  });

  function hearEvents(): void {
    const game = session.state;
    game.onEvent = (event) => {
      if (event.kind === 'land') host.clearNotice();
      playEvent(host, event);
      events.send(event, game);
    };
  }

  /** Gives the mode that the replay belongs to, if that is another. */
  function watch(text: string): string | undefined {
    const recording = recordingFormat.decode(text);
    const home = modeOfRules(recording.rules);
    if (home !== id) return home;
    session.watch(recording, recording.time);
    return undefined;
  }

  hearEvents();
  return {
    id,
    session,
    hands,
    events,
    watch,
    rulesInPlay,
    ...opening(host, 'marathon', watch),
    records: () => recordsOf(rulesInPlay.value),
    seats: () => [hands],
    isLive: () => session.isRunning || session.countdown.value > 0,
    interrupt: () => session.pause(),
    // A sprint is restarted all the time, and is little to lose.
    startAgain: () => void session.beginFresh({ isQuick: isSprint(session.state) }),
    recordId: () => recordKey(id, rulesInPlay.value),
    /** The moment of the replay that is being watched. */
    watched: () => watchedAt(session.replay.value?.subject, session.replay.value?.time),
  };
}

export type Stacking = ReturnType<typeof stacking>;
