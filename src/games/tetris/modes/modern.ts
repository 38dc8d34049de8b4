import { computed } from '@preact/signals';
import { tryDecode } from '../../../storage/format';

import { say } from '../../../core/language/phrase';
import { Random } from '../../../core/random';
import { Refusal } from '../../../core/refusal';
import type { GameRules } from '../../../session/legacy/game-rules';
import type { Host } from '../../../session/host';

import { seeker } from '../../../session/replay/playback';
import { newDeal, pieceAt } from '../rules/pieces/deal';
import { recordingFormat, replaysFormat } from '../rules/formats';
import { newGame } from '../rules/play/game';
import { depthOf, MODES, recordKey, withDepth, type ModeId, type Rules } from '../rules/modes';
import { isSprint } from '../rules/records/records';
import { seek, type Recording } from '../rules/replay';
import { fromStart, haveSameDeal } from '../rules/rerun';
import type { Game } from '../rules/play/state';
import { controlsOf } from './hands';
import { stacking } from './stacking';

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

/** A game against a ghost begins with the ghost's whole deal. */
const isDealtAs = (game: Game, ghost?: Recording) =>
  ghost !== undefined &&
  game.deal.pieces.length >= ghost.deal.pieces.length &&
  haveSameDeal(game, ghost);

export function modernMode(host: Host, id: ModeId) {
  const rules: Rules = MODES[id];
  const controls = controlsOf(host);
  const replaysOf = (played: Rules) =>
    host.stored(replaysFormat, () => ({}), `tetris-replays:${recordKey(id, played)}`);
  const rivalAt = seeker(seek);

  /** This mode's rules, at the depth of a game where it is a dig. */
  const rulesLike = (game?: Recording) => withDepth(rules, game && depthOf(game.rules));

  /** A race is run on the ghost's own pieces. */
  const gameAgainst = (played: Rules, ghost?: string) =>
    newGame(played, recordingIn(ghost)?.deal ?? newDeal(host.freshRandom()));
  const freshBy = (played: Rules) => gameAgainst(played, replaysOf(played).value.rival);

  const mode = stacking(host, {
    ...controls,
    hasGhost: true,
    id,
    kind: rules,
    fresh: (_, previous) => freshBy(rulesLike(previous)),
    isKnown: (game) => isDealtAs(game, recordingIn(replaysOf(game.rules).value.rival)),
    daily: dailyOf(rules),
    onEnd: (game) => replaysOf(game.rules).patch({ last: recordingFormat.encode(game) }),
    onBest: (game) => replaysOf(game.rules).patch({ best: recordingFormat.encode(game) }),
  });
  const { session, rulesInPlay } = mode;
  const replays = () => replaysOf(rulesInPlay.value).value;
  const rivalText = computed(() => replays().rival);
  const rival = computed(() => recordingIn(rivalText.value));
  const rivalHasFinished = computed(
    () => rival.value !== undefined && seek(rival.value, rival.value.time).phase === 'finished',
  );

  /** Starts a game against a ghost, or with none. Nothing changes unless the player lets the present game go. */
  async function race(ghost: string | undefined): Promise<void> {
    const played = rulesLike(recordingIn(ghost) ?? session.state);
    if (await session.begin(gameAgainst(played, ghost), { kind: ghost ? 'given' : 'fresh' }))
      replaysOf(played).patch({ rival: ghost });
  }

  /** The pieces of the replay that is being watched, to play oneself. */
  function playWatched(): void {
    const recording = session.replay.value?.subject;
    if (recording)
      void session.begin(fromStart({ ...recording, rules: rulesLike(recording) }), {
        kind: 'given',
      });
  }

  async function chooseDepth(rows: number): Promise<void> {
    if (await session.begin(freshBy(withDepth(rules, rows)), { kind: 'fresh' })) session.pause();
  }

  const fits = (recording: Recording) =>
    (['pieces', 'width', 'height'] as const).every((name) => recording.rules[name] === rules[name]);
  const canRace = (recording: Recording) =>
    isSprint(recording) && isSprint({ rules }) && fits(recording);

  return {
    ...mode,
    controls,
    replays,
    race,
    canRace,
    fits,
    playWatched,
    chooseDepth,

    /** The time of the ghost that the game in play is a race against, if that ghost reaches the goal. */
    ghostTime: () =>
      isDealtAs(session.state, rival.value) && !session.attempt.rival && rivalHasFinished.value
        ? rival.value?.time
        : undefined,
    ghost: () => rivalAt(session.challenges?.rivalGame ?? rival.value, session.state.time),
    canShare: () => replays().last !== undefined,
    shared: () => ({
      name: `${id}-replay.json`,
      content: replays().last ?? '',
      about: say('common.linkToReplay'),
    }),
  };
}

export type ModernMode = ReturnType<typeof modernMode>;
