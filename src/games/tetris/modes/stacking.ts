import type { Format } from '../../../core/format';
import type { Unbind } from '../../../core/unbind';
import type { GameRules } from '../../../session/game-rules';
import type { Host } from '../../../session/host';
import { seeker } from '../../../session/playback';
import { Session } from '../../../session/session';
import { recordingFormat, recordsFormat } from '../rules/formats';
import { advance, input } from '../rules/game';
import type { Rules } from '../rules/modes';
import { beats, isSprint, NO_RECORDS, withGame } from '../rules/records';
import { seek, type Recording } from '../rules/replay';
import { fromStart, haveSameDeal, progressOf, rerun } from '../rules/rerun';
import type { Action, Game, GameEvent, Handling } from '../rules/state';
import { featsOf } from '../rules/stickers';
import type { Bindings } from './bindings';
import { playEvent } from './sounds';

/** A stall longer than this slows the game instead of dropping pieces unseen. */
const LONGEST_STALL = 250;
const HELD = ['left', 'right', 'soft'] as const;

/** A game is stored as its recording, and opens by being played out. */
const gameFormat: Format<Game> = {
  ...{ name: recordingFormat.name, version: recordingFormat.version },
  encode: (game) => recordingFormat.encode(game),
  decode(text) {
    const recording = recordingFormat.decode(text);
    return seek(recording, recording.time);
  },
};

interface Setup extends Pick<GameRules<Game>, 'fresh' | 'daily'> {
  id: string;
  /** What the mode is played with and for. A challenge brings its own rules, which have to be of this kind. */
  kind: Pick<Rules, 'pieces' | 'scoring' | 'goal'>;
  bindings: Bindings;
  handling?: () => Handling;
  /** Every game that ends or is given up. */
  onEnd?: (game: Game) => void;
  /** One that beats the mode's record, or is the first. */
  onBest?: (game: Game) => void;
}

const kindOf = (rules: Setup['kind']) => [rules.pieces, rules.scoring, isSprint({ rules })].join();

/** What all modes share: a real-time session, its records, and the keys that are down. */
export function stacking(host: Host, { id, kind, bindings, handling, onBest, ...rules }: Setup) {
  const records = host.stored(recordsFormat, () => NO_RECORDS, `tetris-records:${id}`);
  const isRace = isSprint({ rules: kind });
  const watchedAt = seeker(seek);
  const keysDown = new Set<Action>();
  const listeners = new Set<(event: GameEvent) => void>();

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
      const before = records.value;
      records.value = withGame(before, game);
      if (beats(game, before)) onBest?.(game);
      return beats(game, before) && before.time > 0;
    },
    feats: (game, isFair) => (isFair ? featsOf(game) : {}),
    replayOf: (game) => ({ subject: game, duration: game.time }),
    contest: {
      measure: isRace ? 'time' : 'score',
      figure: ({ time, score }) => (isRace ? time : score),
      best: () => (isRace ? records.value.time : records.value.score) || undefined,
      rerun: (game) => (kindOf(game.rules) === kindOf(kind) ? rerun(game) : undefined),
      fromStart,
      isSameDeal: haveSameDeal,
      progress: progressOf,
      elapsed: ({ time }) => time,
    },
    onReplaced: hearEvents,
    onPause: () => [...keysDown].forEach(release),
    onResume: catchUpWithKeys,
  });

  function hearEvents(): void {
    session.state.onEvent = (event) => {
      if (event.kind === 'land') host.clearNotice();
      playEvent(host, event);
      listeners.forEach((listener) => listener(event));
    };
  }

  function catchUpWithKeys(): void {
    const game = session.state;
    const wanted = handling?.() ?? game.handling;
    for (const setting of ['repeatDelay', 'repeatRate', 'softRate'] as const)
      if (wanted[setting] !== game.handling[setting]) input(game, setting, wanted[setting]);
    // A key may be down in a restored game, or may have gone down during the countdown.
    for (const action of HELD) {
      const wasDown = action === 'soft' ? game.softDropping : game.directions.includes(action);
      if (wasDown !== keysDown.has(action)) input(game, action, Number(!wasDown));
    }
  }

  function send(action: Action, value: number): void {
    if (session.isPaused || session.isOver) return;
    session.refresh();
    input(session.state, action, value);
    session.refresh();
  }

  function press(action: Action): void {
    if (keysDown.has(action)) return;
    keysDown.add(action);
    send(action, 1);
  }

  function release(action: Action): void {
    if (keysDown.delete(action) && HELD.some((held) => held === action)) send(action, 0);
  }

  function tap(action: Action): void {
    press(action);
    release(action);
  }

  function onEvents(listener: (event: GameEvent) => void): Unbind {
    listeners.add(listener);
    return () => listeners.delete(listener);
  }

  hearEvents();
  return {
    ...{ id, session, records, bindings, press, release, tap, onEvents },
    /** Whether the keys are the game's: in play, or counting down to it. */
    isLive: () => session.isRunning || session.countdown.value > 0,
    // A sprint is restarted all the time, and is little to lose.
    startAgain: () => void session.beginFresh({ isQuick: isSprint(session.state) }),
    recordId: () => id,
    /** The moment of the replay that is being watched. */
    watched: () => watchedAt(session.replay.value?.subject, session.replay.value?.time),
  };
}

export type Stacking = ReturnType<typeof stacking>;
