import { useLayoutEffect } from 'preact/hooks';
import { say, type Phrase } from '../../core/language/phrase';
import { CLASSROOM_GROUPS, type GameEntry, type ModeEntry } from '../../games/entry';
import { usingTouch } from '../../platform/device';
import { arrows, onShortcuts } from '../../platform/keys';
import { t } from '../../platform/language';
import { theme } from '../../platform/settings';
import { playSound } from '../../platform/sound';
import { IconButton } from '../../ui/buttons';
import { FileInput } from '../../ui/files';
import { useFolderDrop } from '../../ui/folder-drop';
import { Section } from '../../ui/layout';
import { tryAsync } from '../../ui/notice';
import { backupOpener, showSettings } from '../dialogs';
import { BackLink } from '../game-screen/back-link';
import { GAMES } from '../games';
import { loadCode } from '../load-code';
import { ModeLabel } from '../mode-label';
import { linkTo } from '../route';
import { openBotGuide } from './bot-guide';
import './classroom.css';

/** The door that the keyboard starts from: the one that was last opened. */
let lastOpened = 0;

const doors = () => [...document.querySelectorAll<HTMLElement>('.classroom .mode-choice')];

/** Left and right go through all doors in turn. Up and down go to the nearest door of another row. */
function moveFocus(dx: number, dy: number): void {
  const all = doors();
  const from = all.findIndex((door) => door === document.activeElement);
  if (from < 0) return all[lastOpened].focus();
  const { offsetLeft, offsetTop } = all[from];
  const distanceTo = (door: HTMLElement) =>
    Math.hypot(door.offsetLeft - offsetLeft, door.offsetTop - offsetTop);
  const to =
    dx === 0
      ? all
          .filter((door) => Math.sign(door.offsetTop - offsetTop) === dy)
          .sort((a, b) => distanceTo(a) - distanceTo(b))
          .at(0)
      : all.at((from + dx) % all.length);
  to?.focus();
  playSound('tick');
}

function noteOpened({ currentTarget }: { currentTarget: HTMLElement }): void {
  lastOpened = doors().indexOf(currentTarget);
  playSound('pop');
}

const colourOf = (game: GameEntry) => ({ '--accent': game.accent[theme.value] });

function wordsFor(game: GameEntry, mode: ModeEntry) {
  if (mode.group === 'school') return { name: game.title, about: mode.about };
  return mode.door ?? mode;
}

function Door({ game, mode }: { game: GameEntry; mode: ModeEntry }) {
  const { name, about } = wordsFor(game, mode);
  return (
    <a
      class="mode-choice"
      href={linkTo(game.id, mode.id)}
      style={colourOf(game)}
      onClick={noteOpened}
    >
      <ModeLabel picture={`${game.id}-${mode.id}`} name={name} about={about} />
    </a>
  );
}

interface DialogDoorProps {
  /** It gives the door its colour. */
  game?: GameEntry;
  picture: string;
  name: Phrase;
  about: Phrase;
  open: () => void;
}

function DialogDoor({ game, open, ...label }: DialogDoorProps) {
  return (
    <button
      type="button"
      class="mode-choice"
      style={game && colourOf(game)}
      aria-haspopup="dialog"
      onClick={open}
    >
      <ModeLabel {...label} />
    </button>
  );
}

function showMarking(dropped?: FileSystemEntry[]): void {
  const marking = GAMES.find((game) => game.marking)?.marking;
  if (marking) void tryAsync(async () => (await loadCode(marking)).openMarking({ dropped }));
}

function ToolDoors({ game }: { game: GameEntry }) {
  const { worksheets, marking } = game;
  return (
    <>
      {worksheets && (
        <DialogDoor
          game={game}
          picture={`${game.id}-worksheets`}
          name={say('classroom.worksheets')}
          about={say('classroom.aboutWorksheets')}
          open={() => void tryAsync(async () => (await loadCode(worksheets)).openWorksheets())}
        />
      )}
      {marking && (
        <DialogDoor
          game={game}
          picture={`${game.id}-marking`}
          name={say('classroom.marking')}
          about={say('classroom.aboutMarking')}
          open={() => showMarking()}
        />
      )}
    </>
  );
}

/** The one screen that leads to everything for teachers and students. */
export function Classroom() {
  useLayoutEffect(() => {
    if (!usingTouch.value) doors()[lastOpened].focus();
    return onShortcuts(arrows(moveFocus));
  }, []);
  useFolderDrop(showMarking);
  return (
    <main class="classroom">
      <header>
        <BackLink />
        <h1>{t(say('app.classroom'))}</h1>
        <IconButton label={say('common.settings')} icon="gear" onClick={showSettings} />
      </header>
      {CLASSROOM_GROUPS.map((group) => (
        <Section key={group} title={say(`mode.group.${group}`)}>
          <div class="doors">
            {GAMES.flatMap((game) =>
              game.modes
                .filter((mode) => mode.group === group && !mode.reachedFrom)
                .map((mode) => <Door key={game.id + mode.id} game={game} mode={mode} />),
            )}
            {group === 'tool' && GAMES.map((game) => <ToolDoors key={game.id} game={game} />)}
            {group === 'tool' && (
              <DialogDoor
                picture="bots"
                name={say('classroom.bots')}
                about={say('classroom.aboutBots')}
                open={openBotGuide}
              />
            )}
          </div>
        </Section>
      ))}
      <FileInput opener={backupOpener} />
    </main>
  );
}
