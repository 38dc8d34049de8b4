// The player's own board in a round. It has the layout of a solo game's screen, with the rivals beside the field.
import { useSignal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import { say } from '../../core/language/phrase';
import { onShortcuts } from '../../platform/keys';
import { t } from '../../platform/language';
import type { AnyLiveRound } from '../../rooms/client/live-round';
import { IconButton } from '../../ui/buttons';
import { ErrorBoundary } from '../../ui/error-boundary';
import { focusField } from '../../ui/focus';
import { Card } from '../../ui/layout';
import { tip, type Notice } from '../../ui/notice';
import { FitButton } from '../../ui/zoom';
import { Field, loadFailed } from '../game-screen/field';
import { openHelp } from '../game-screen/help';
import { useMarginProperties } from '../game-screen/margins';
import { StatusLine } from '../game-screen/status-line';
import { useScene } from '../game-screen/use-scene';
import { entryOf, gameName, gameRule, scoringRules } from './games';
import { playerIn } from './players';
import { Rivals } from './rivals';
import { RoomActions, wayOut, type InRoom } from './room-menu';
import { Clock, Countdown, roundNumber } from './round-parts';
import { useMode, type Own } from './use-mode';
import { WatchScreen } from './watch-screen';
import { isWide } from './wide';

type Props = InRoom & { round: AnyLiveRound };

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
  const { playing, failed } = useMode(client, round, own, onDone);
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
      isBeside={isWide.value}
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
            <Clock round={round} mode={mode} />
            <ErrorBoundary>{Score && mode && <Score mode={mode} />}</ErrorBoundary>
          </div>
        </div>
        <div class="actions">
          <IconButton label={say('app.howToPlay')} icon="help" onClick={showHelp} />
          <RoomActions {...inRoom} Options={Options && mode && (() => <Options mode={mode} />)} />
        </div>
      </header>
      <main class="play" ref={play}>
        {!isWide.value && rivals}
        <div class="field-area">
          <Field game={game} surface={surface} />
          <FitButton />
          <Interruption round={round} own={own} />
        </div>
        <ErrorBoundary>
          <StatusLine mayFloat={isWide.value} status={status} />
        </ErrorBoundary>
        {Dock && mode && <Dock mode={mode} />}
        <CountdownWithTip round={round} client={client} status={playing && status} />
      </main>
      {isWide.value && rivals}
    </div>
  );
}

/** The tip says how the game is steered. */
function CountdownWithTip(props: Omit<Props, 'links'> & { status?: () => Notice }) {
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
