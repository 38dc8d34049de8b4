// The player's own board in a round. It has the layout of a solo game's screen, with the rivals beside the field.
import { useSignal } from '@preact/signals';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { say } from '../../core/language/phrase';
import { together } from '../../core/unbind';
import type { RoomMode } from '../../games/room-entry';
import { media } from '../../platform/device';
import { onShortcuts } from '../../platform/keys';
import { t } from '../../platform/language';
import { playMusic } from '../../platform/music/music';
import type { AnyLiveRound } from '../../rooms/client/live-round';
import { follow } from '../../session/follow';
import { IconButton } from '../../ui/buttons';
import { ErrorBoundary } from '../../ui/error-boundary';
import { focusField } from '../../ui/focus';
import { Card } from '../../ui/layout';
import { tip } from '../../ui/notice';
import { FitButton } from '../../ui/zoom';
import { Field, loadFailed } from '../game-screen/field';
import { openHelp } from '../game-screen/help';
import { after, hostFor, wins } from '../game-screen/host';
import { useMarginProperties } from '../game-screen/margins';
import { StatusLine } from '../game-screen/status-line';
import { useScene } from '../game-screen/use-scene';
import { useLoaded } from '../use-loaded';
import { entryOf, gameName, gameRule, loadForPlay, scoringRules } from './games';
import { playerIn } from './players';
import { Rivals } from './rivals';
import { RoomActions, wayOut, type InRoom } from './room-menu';
import { Clock, Countdown, roundNumber } from './round-parts';
import { colourOf, nameOf } from './texts';
import { WatchScreen } from './watch-screen';

type Props = InRoom & { round: AnyLiveRound };
type Own = NonNullable<AnyLiveRound['own']>;

const hasRoomBeside = media('(min-width: 900px) and (min-height: 500px)');

/** The player's finished board stays on the screen for this many milliseconds. */
const END_SHOWN = 1800;

/** Makes the round's mode once its code has come. `start` runs it in an element, and calls `onDone` after its end. */
function useMode({ client, round }: Props, own: Own, onDone: () => void) {
  const { value: code, failed } = useLoaded(() => loadForPlay(round.game), round);
  const playing = useMemo(() => {
    if (!code) return undefined;
    const { screen, show } = code;
    const game = entryOf(round.game);
    const host = hostFor(game);
    const playerAt = (board: number) => {
      const player = playerIn(client.series.value?.players)(round.boards[board].player);
      return { name: nameOf(player), colour: colourOf(player) };
    };
    const mode: RoomMode = new screen.Mode(host, { session: own, round, playerAt });
    const createView = (scene: never) => new screen.View(scene, mode);
    let stopWaiting: (() => void) | undefined;
    const showEnd = () => {
      host.showEnding({ isWon: own.rules.outcome(own.state) === 'won' });
      stopWaiting = after(END_SHOWN, onDone);
    };
    const start = (element: HTMLElement) =>
      together(
        mode.open?.(),
        show(element, { name: `room ${client.code} ${round.id}`, createView, wins }),
        playMusic(game.id, () =>
          own.isRunning ? (1000 * round.seconds.value) / round.kind.timeLimit : undefined,
        ),
        follow(
          () => own.isOver && !mode.isPlayingOut?.(),
          (isDone) => isDone && showEnd(),
        ),
        () => stopWaiting?.(),
      );
    return { screen, mode, start };
  }, [code]);
  return { playing, failed };
}

function Interruption({ round, own }: { round: AnyLiveRound; own: Own }) {
  const stage = round.stage.value;
  if (own.isOver || stage === 'open' || stage === 'countdown') return null;
  return <Card title={say(stage === 'over' ? 'room.timeUp' : 'room.waitingForServer')} />;
}

function PlayScreen({ own, onDone, ...props }: Props & { own: Own; onDone: () => void }) {
  const { round, ...inRoom } = props;
  const { client } = inRoom;
  const game = entryOf(round.game);
  const series = client.series.value;
  const { playing, failed } = useMode(props, own, onDone);
  const surface = useScene(playing?.start);
  const play = useMarginProperties();
  const { screen, mode } = playing ?? {};
  const { Score, Dock, Options } = screen?.panel ?? {};
  function showHelp(): void {
    if (!playing) return;
    const { rules, keys } = playing.screen.panel.help(playing.mode);
    const all = [gameRule(round.game), ...rules, ...scoringRules(round.game)];
    openHelp(game, { rules: all, keys }, wayOut(client).label);
  }
  useLayoutEffect(() => {
    focusField();
    return onShortcuts({ '?': showHelp });
  }, [playing]);
  const status = () =>
    playing?.screen.panel.status(playing.mode) ?? (failed ? loadFailed : tip(say('app.loading')));
  const rivals = screen && (
    <Rivals
      round={round}
      screen={screen}
      playerOf={playerIn(series?.players)}
      isBeside={hasRoomBeside.value}
    />
  );
  const back = wayOut(client);
  return (
    <div
      class="screen staged in-room"
      data-game={game.id}
      data-room-screen="play"
      data-round={round.game}
    >
      <header class="bar">
        <IconButton label={back.label} icon="back" onClick={back.run} />
        <div class="title">
          <h1>{t(roundNumber(series, series?.rounds.length ?? 0) ?? game.title)}</h1>
          <b>{t(gameName(round.game))}</b>
        </div>
        <div class="bar-middle">
          <div class="score">
            <Clock round={round} timeLeft={() => mode?.timeLeft?.()} />
            <ErrorBoundary>{Score && mode && <Score mode={mode} />}</ErrorBoundary>
          </div>
        </div>
        <div class="actions">
          <IconButton label={say('app.howToPlay')} icon="help" onClick={showHelp} />
          <RoomActions {...inRoom} Options={Options && mode && (() => <Options mode={mode} />)} />
        </div>
      </header>
      <main class="play" ref={play}>
        {!hasRoomBeside.value && rivals}
        <div class="field-area">
          <Field game={game} surface={surface} />
          <FitButton />
          <Interruption round={round} own={own} />
        </div>
        <ErrorBoundary>
          <StatusLine mayFloat={hasRoomBeside.value} status={status} />
        </ErrorBoundary>
        {Dock && mode && <Dock mode={mode} />}
        <CountdownWithTip round={round} client={client} status={playing && status} />
      </main>
      {hasRoomBeside.value && rivals}
    </div>
  );
}

/** The tip says how the game is steered. */
function CountdownWithTip(props: Omit<Props, 'links'> & { status?: () => ReturnType<typeof tip> }) {
  const { round, client, status } = props;
  const text = round.stage.value === 'countdown' ? status?.().text : undefined;
  return <Countdown round={round} series={client.series.value} tip={text} />;
}

/** A round: the player's own board for as long as they play, and then everyone's. */
export function RoundScreen(props: Props) {
  const { own } = props.round;
  const isDone = useSignal(own?.isOver === true);
  return own && !isDone.value ? (
    <PlayScreen {...props} own={own} onDone={() => (isDone.value = true)} />
  ) : (
    <WatchScreen {...props} />
  );
}
