import { sameName } from '../../../storage/merge';
import { say } from '../../../core/language/phrase';
import { excerpt, Refusal } from '../../../core/refusal';
import type { Origin } from '../../../session/formats';
import type { Host } from '../../../session/host';
import { parseCommand } from '../rules/classic/commands';
import { LONGEST_NAME, slotsFormat } from '../rules/formats';

/** What typed commands need of a mode. */
interface Typable {
  playLine: (line: string) => void;
  /** Nothing once the game is over. */
  saveText: () => string | undefined;
  loadText: (save: string, name: string, origin: Origin) => unknown;
  startAgain: () => unknown;
}

/** A mode's named saves, and the typed commands that reach them. */
export function slotsOn(host: Host, key: string, game: Typable) {
  const saves = host.stored(slotsFormat, () => [], key);
  const slotNamed = (name: string) => saves.value.find((slot) => sameName(slot.name, name));

  /** Throws a `Refusal` for a line that cannot be played. */
  function type(line: string): void {
    const command = parseCommand(line);
    if (command.kind === 'moves') game.playLine(command.text);
    else if (command.kind === 'save') save(command.name);
    else if (command.kind === 'load') loadSlot(command.name);
    else if (command.kind === 'new') game.startAgain();
    else if (command.kind === 'quit') host.leave();
  }

  function loadSlot(name: string): void {
    const slot = slotNamed(name);
    if (!slot) throw new Refusal(say('mines.noSuchSave', { name: excerpt(name, LONGEST_NAME) }));
    game.loadText(slot.save, slot.name, { kind: 'file' });
  }

  function save(name: string): void {
    const text = game.saveText();
    if (text === undefined) throw new Refusal(say('mines.saveOnlyInGame'));
    if (name.length > LONGEST_NAME)
      throw new Refusal(say('mines.nameTooLong', { limit: LONGEST_NAME }));
    void store(name, text);
  }

  async function store(name: string, text: string): Promise<void> {
    const taken = slotNamed(name);
    const question = {
      text: say('mines.confirmOverwrite', { name: taken?.name ?? name }),
      agree: say('common.replace'),
    };
    if (taken && taken.save !== text && !(await host.ask(question))) return;
    saves.value = [
      { name, save: text },
      ...saves.value.filter((slot) => !sameName(slot.name, name)),
    ];
    if (!(await saves.isSaved())) return host.warn(say('mines.notSaved', { name }));
    host.tell(say('mines.saved', { name }));
    host.playSound('chime');
  }

  async function remove(name: string): Promise<void> {
    if (
      await host.ask({
        text: say('mines.confirmRemove', { name }),
        agree: say('common.remove', { name }),
      })
    )
      saves.value = saves.value.filter((slot) => slot.name !== name);
  }

  return { saves, type, load: loadSlot, remove };
}

export type Slots = ReturnType<typeof slotsOn>;
