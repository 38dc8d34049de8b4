// A school exercise's screen: the sheet, beside the player's game or a demonstration.
import { signal, useSignal } from '@preact/signals';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { say } from '../../core/language/phrase';
import { together } from '../../core/unbind';
import type { Screen } from '../../games/entry';
import { media } from '../../platform/device';
import { store } from '../../platform/entries';
import { t, whenTranslated } from '../../platform/language';
import { listen } from '../../platform/listen';
import { Demonstration } from '../../session/exercise/demonstration';
import { ticksFormat } from '../../session/exercise/formats';
import type { Requirement, Sheet } from '../../session/exercise/sheet';
import { follow } from '../../session/follow';
import type { BackgroundWork, Host } from '../../session/host';
import type { Mode } from '../../session/mode';
import { Button } from '../../ui/buttons';
import { closeDialog, openDialog, shownDialog } from '../../ui/dialog';
import { clearNotice } from '../../ui/notice';
import { GameScreen, type Place } from '../game-screen/game-screen';
import { hostFor } from '../game-screen/host';
import { route } from '../route';
import { DemonstrationScreen } from './demonstration-screen';
import { SheetBody } from './sheet-body';
import './exercise.css';

const hasRoomBeside = media('(min-width: 1000px) and (min-height: 500px)');
const isWantedBeside = signal(true);

const TASK = say('exercise.open');

/** Each game's demonstrations share one worker, because a worker lives as long as the page. */
const works = new Map<string, BackgroundWork<never>>();

function hostForDemonstrations({ game }: Place): Host {
  const host = hostFor(game);
  const work = works.get(game.id) ?? host.newWork<never>();
  works.set(game.id, work);
  return { ...host, newWork: () => work };
}

interface Props extends Place {
  sheet: Sheet;
  makeScreen: (host: Host) => Screen;
}

function Exercise({ sheet, makeScreen, ...place }: Props) {
  const shown = useSignal<Demonstration<Screen> | undefined>(undefined);
  const latest = useSignal<string | undefined>(undefined);
  const stop = () => (shown.value = undefined);
  function show(requirement: Requirement<Mode>): void {
    closeDialog();
    clearNotice();
    latest.value = requirement.id;
    shown.value = new Demonstration(hostForDemonstrations(place), requirement, makeScreen);
  }
  // It is made once, because a dialog keeps the component that it was opened with.
  const SheetOfPlace = useMemo(
    () => () => (
      <SheetBody
        {...place}
        sheet={sheet}
        shown={shown.value}
        latestId={latest.value}
        onShow={show}
        onStop={stop}
      />
    ),
    [],
  );
  useLayoutEffect(
    () =>
      together(
        // A link or a dropped file is for the player's own game.
        follow(() => route.value, stop),
        listen(window, 'dragenter', stop),
        // A dialog would hold a demonstration still.
        follow(
          () => shownDialog.value,
          (dialog) => dialog && stop(),
        ),
        // What is printed is the sheet in the page, and not the one in a dialog.
        listen(window, 'beforeprint', closeDialog),
      ),
    [],
  );

  const isBeside = hasRoomBeside.value && isWantedBeside.value;
  const taskButton = (
    <Button
      label={TASK}
      icon="paste"
      primary={!hasRoomBeside.value}
      pressed={hasRoomBeside.value ? isBeside : undefined}
      onClick={() =>
        hasRoomBeside.value ? (isWantedBeside.value = !isBeside) : openDialog(TASK, SheetOfPlace)
      }
    />
  );
  const demonstration = shown.value;
  return (
    <div class={isBeside ? 'exercise with-sheet' : 'exercise'}>
      {demonstration ? (
        <DemonstrationScreen
          key={demonstration}
          {...place}
          demonstration={demonstration}
          onAgain={() => show(demonstration.requirement)}
          onStop={stop}
        >
          {taskButton}
        </DemonstrationScreen>
      ) : (
        <GameScreen {...place}>{taskButton}</GameScreen>
      )}
      {shownDialog.value?.Body !== SheetOfPlace && (
        <aside class="sheet-column" aria-label={t(TASK)}>
          <SheetOfPlace />
        </aside>
      )}
    </div>
  );
}

async function loadSheet({ game, entry }: Place) {
  const code = await (await game.load()).loadMore?.();
  const makeScreen = code?.screens[entry.id];
  if (!makeScreen || !code.loadSheet) throw new Error(`"${game.id}" has no school exercise.`);
  // The scripts are only ever given the mode of this screen.
  return { makeScreen, sheet: (await code.loadSheet()).sheet as Sheet };
}

/** Resolves to the screen of a game's school exercise. */
export async function loadExercise(place: Place) {
  const [parts] = await Promise.all([
    loadSheet(place),
    whenTranslated(['arcade', 'dialogs', 'exercise', place.game.id]),
    store.load(ticksFormat.name),
  ]);
  return () => <Exercise {...place} {...parts} />;
}
