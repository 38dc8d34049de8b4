import { sameName } from '../../../core/merge';
import { say } from '../../../core/phrase';
import { excerpt, Refusal } from '../../../core/refusal';
import { download } from '../../../platform/files';
import { playSound } from '../../../platform/sound';
import { StoredSignal } from '../../../platform/storage';
import { Button, IconButton } from '../../../ui/buttons';
import { ask } from '../../../ui/dialog';
import { attempt, tell, warn } from '../../../ui/notice';
import { parseCommand } from '../rules/commands';
import { LONGEST_NAME, slotsFormat } from '../rules/formats';

/** What typed commands need of a mode. */
export interface Typable {
  playLine(line: string): void;
  /** Nothing once the game is over. */
  saveText(): string | undefined;
  loadText(save: string, name: string): void;
  startAgain(): Promise<void>;
}

/** A mode's named saves, and the typed commands that reach them. */
export class Slots {
  readonly kept;

  constructor(
    key: string,
    private readonly game: Typable,
  ) {
    this.kept = new StoredSignal(slotsFormat, () => [], key);
  }

  /** Throws a `Refusal` for a line that cannot be played. */
  type(line: string): void {
    const command = parseCommand(line);
    if (command.kind === 'moves') this.game.playLine(command.text);
    else if (command.kind === 'save') this.save(command.name);
    else if (command.kind === 'load') this.load(command.name);
    else if (command.kind === 'new') void this.game.startAgain();
    else if (command.kind === 'quit') location.hash = '#/';
  }

  load(name: string): void {
    const slot = this.kept.value.find((each) => sameName(each.name, name));
    if (!slot) throw new Refusal(say('mines.noSuchSave', { name: excerpt(name, LONGEST_NAME) }));
    this.game.loadText(slot.save, slot.name);
  }

  async remove(name: string): Promise<void> {
    if (await ask(say('mines.confirmRemove', { name }), say('common.remove', { name })))
      this.kept.value = this.kept.value.filter((slot) => slot.name !== name);
  }

  private save(name: string): void {
    const save = this.game.saveText();
    if (save === undefined) throw new Refusal(say('mines.saveOnlyInGame'));
    if (name.length > LONGEST_NAME)
      throw new Refusal(say('mines.nameTooLong', { limit: LONGEST_NAME }));
    this.kept.value = [
      { name, save },
      ...this.kept.value.filter((slot) => !sameName(slot.name, name)),
    ];
    void this.kept.isSaved().then((isSaved) => {
      if (!isSaved) return warn(say('mines.notSaved', { name }));
      tell(say('mines.saved', { name }));
      playSound('chime');
    });
  }
}

export function SlotList({ slots }: { slots: Slots }) {
  if (slots.kept.value.length === 0) return null;
  return (
    <ul class="list">
      {slots.kept.value.map(({ name, save }) => (
        <li key={name}>
          <span>{name}</span>
          <Button label={say('mines.load')} onClick={() => attempt(() => slots.load(name))} />
          <IconButton
            label={say('common.download', { name })}
            icon="download"
            onClick={() => download(`${name}.json`, save)}
          />
          <IconButton
            label={say('common.remove', { name })}
            icon="trash"
            onClick={() => void slots.remove(name)}
          />
        </li>
      ))}
    </ul>
  );
}
