import { computed } from '@preact/signals';
import { tryDecode } from '../../../core/format';
import { MEGABYTE } from '../../../core/limits';
import { say } from '../../../core/phrase';
import { Random } from '../../../core/random';
import { Refusal } from '../../../core/refusal';
import type { GameRules } from '../../../session/game-rules';
import type { Host } from '../../../session/host';
import type { OpenedFile } from '../../../session/mode';
import { seeker } from '../../../session/playback';
import { newDeal, pieceAt } from '../rules/deal';
import { handlingFormat, recordingFormat, replaysFormat } from '../rules/formats';
import { newGame, USUAL_HANDLING } from '../rules/game';
import { MODES, type ModeId, type Rules } from '../rules/modes';
import { isSprint } from '../rules/records';
import { seek, type Recording } from '../rules/replay';
import { fromStart } from '../rules/rerun';
import type { Game } from '../rules/state';
import { Bindings } from './bindings';
import { stacking } from './stacking';

const USUAL_KEYS = {
  left: ['ArrowLeft'],
  right: ['ArrowRight'],
  soft: ['ArrowDown'],
  drop: ['Space'],
  turn: ['ArrowUp', 'KeyX'],
  turnBack: ['KeyZ'],
  hold: ['KeyC'],
};

const dailyOf = (rules: Rules): GameRules<Game>['daily'] => ({
  deal: (day) => newGame(rules, newDeal(Random.seeded(day))),
  figure: ({ score }) => String(score),
  isSameDeal: ({ deal, time, rules: { goal } }, daily) =>
    time > 0 &&
    JSON.stringify(goal) === JSON.stringify(rules.goal) &&
    deal.pieces.every(({ shape, colour }, index) => {
      const piece = pieceAt(daily.deal, rules, index);
      return piece.shape === shape && piece.colour === colour;
    }),
});

function recordingIn(text = ''): Recording | undefined {
  const recording = tryDecode(recordingFormat, text);
  return recording instanceof Refusal ? undefined : recording;
}

export function modernMode(host: Host, id: ModeId) {
  const rules: Rules = MODES[id];
  const handling = host.stored(handlingFormat, () => ({
    ...USUAL_HANDLING,
    buttons: 'none' as const,
  }));
  const replays = host.stored(replaysFormat, () => ({}), `tetris-replays:${id}`);
  const rival = computed(() => recordingIn(replays.value.rival));
  const rivalAt = seeker(seek);

  /** A race is run on the ghost's own pieces. */
  const gameAgainst = (ghost?: string) =>
    newGame(rules, recordingIn(ghost)?.deal ?? newDeal(host.freshRandom()));

  const mode = stacking(host, {
    id,
    kind: rules,
    bindings: new Bindings(host, 'modern', USUAL_KEYS),
    handling: () => handling.value,
    fresh: () => gameAgainst(replays.value.rival),
    daily: dailyOf(rules),
    onEnd: (game) => replays.patch({ last: recordingFormat.encode(game) }),
    onBest: (game) => replays.patch({ best: recordingFormat.encode(game) }),
  });
  const { session } = mode;

  function watch(text: string): void {
    const recording = recordingFormat.decode(text);
    session.watch(recording, recording.time);
  }

  /** Starts a game against a ghost, or with none. Nothing changes unless the player lets the present game go. */
  async function race(ghost: string | undefined): Promise<void> {
    if (await session.begin(gameAgainst(ghost), { kind: 'fresh' })) replays.patch({ rival: ghost });
  }

  /** The pieces of the replay that is being watched, to play oneself. */
  function playWatched(): void {
    const recording = session.replay.value?.subject;
    if (recording) void session.begin(fromStart({ ...recording, rules }), { kind: 'given' });
  }

  const fits = (recording: Recording) =>
    (['pieces', 'width', 'height'] as const).every((name) => recording.rules[name] === rules[name]);
  const canRace = (recording: Recording) =>
    isSprint(recording) && isSprint({ rules }) && fits(recording);

  return {
    ...{ ...mode, rules, handling, replays, watch, race, canRace, fits, playWatched },
    ghost: () => rivalAt(session.challenges?.rivalGame ?? rival.value, session.state.time),
    files: { maxBytes: 20 * MEGABYTE, open: (file: OpenedFile) => watch(file.text()) },
    canShare: () => replays.value.last !== undefined,
    shared: () => ({
      name: `${id}-replay.json`,
      content: replays.value.last ?? '',
      about: say('common.linkToReplay'),
    }),
  };
}

export type ModernMode = ReturnType<typeof modernMode>;
