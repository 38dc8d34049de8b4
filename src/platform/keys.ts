import type { Unbind } from '../core/unbind';
import type { Undoable } from '../session/history';
import type { Playback } from '../session/replay/playback';
import { listen } from './listen';

const matches = (event: Event, selector: string) =>
  event.target instanceof Element && event.target.matches(selector);

export const isTyping = (event: Event) =>
  matches(event, 'textarea, input:not([type=checkbox], [type=radio], [type=range], [type=file])');

export const dialogIsOpen = () => document.querySelector('dialog[open]') !== null;

/** Whether the focused control, or a dialog, has its own use for this key. */
export function belongsToPage(event: KeyboardEvent): boolean {
  if (dialogIsOpen() || isTyping(event) || matches(event, 'select, [data-takes-keys]')) return true;
  if (event.key === 'Enter' || event.key === ' ')
    return matches(event, 'button, a, input, summary');
  return event.key.startsWith('Arrow') && matches(event, 'input[type=range], input[type=radio]');
}

/** Returns a shortcut's name, such as `Ctrl+z`, `Shift+ArrowUp`, `Space`, `n` or `+`. */
function nameOf(event: KeyboardEvent): string {
  const key = event.key === ' ' ? 'Space' : event.key;
  const control = event.ctrlKey || event.metaKey;
  const shift = event.shiftKey && (key.length > 1 || control);
  return `${control ? 'Ctrl+' : ''}${shift ? 'Shift+' : ''}${key.length > 1 ? key : key.toLowerCase()}`;
}

export type Shortcuts = Partial<Record<string, (event: KeyboardEvent) => void>>;

/** Shortcuts that are bound on the document run before those that are bound on the window. */
export function onShortcuts(shortcuts: Shortcuts, target: EventTarget = window): Unbind {
  return listen(target, 'keydown', (event) => {
    const run = shortcuts[nameOf(event)];
    const withAlt = event.altKey && !event.getModifierState('AltGraph');
    if (!run || withAlt || event.defaultPrevented || belongsToPage(event)) return;
    event.preventDefault();
    run(event);
  });
}

/** The four arrow keys as steps on the screen, with y downwards. */
export function arrows(move: (dx: number, dy: number) => void, modifier = ''): Shortcuts {
  return {
    [`${modifier}ArrowLeft`]: () => move(-1, 0),
    [`${modifier}ArrowRight`]: () => move(1, 0),
    [`${modifier}ArrowUp`]: () => move(0, -1),
    [`${modifier}ArrowDown`]: () => move(0, 1),
  };
}

export function undoShortcuts(history: Undoable): Shortcuts {
  const undo = () => history.undo();
  const redo = () => history.redo();
  return { z: undo, y: redo, 'Ctrl+z': undo, 'Ctrl+y': redo, 'Ctrl+Shift+z': redo };
}

const SKIP = 2000;

export const replayShortcuts = (replay: Playback<unknown>): Shortcuts => ({
  Space: () => replay.toggle(),
  ArrowLeft: () => replay.skip(-SKIP),
  ArrowRight: () => replay.skip(SKIP),
});
