import { say } from '../../../core/language/phrase';
import { excerpt, Refusal } from '../../../core/refusal';
import type { Origin } from '../../../session/formats';
import type { Host, NoticeAction } from '../../../session/host';
import { sameName } from '../../../storage/merge';
import { LONGEST_NAME, slotsFormat } from '../rules/formats';

/** How a mode writes and reads its save file. */
interface SaveFile {
  /** Returns undefined once the game is over. */
  write: () => string | undefined;
  load: (text: string, name: string, origin: Origin) => unknown;
  /** The button beside the notice of a save. */
  offer?: (text: string, name: string) => NoticeAction;
}

/** A mode's named saves. */
export class SaveSlots {
  readonly saves = this.host.stored(slotsFormat, () => [], this.key);

  constructor(
    private readonly host: Host,
    private readonly key: string,
    private readonly file: SaveFile,
  ) {}

  /** Throws a `Refusal` if there is no such save, or if it is damaged. */
  load(name: string): void {
    const slot = this.slotNamed(name);
    if (!slot) throw new Refusal(say('mines.noSuchSave', { name: excerpt(name, LONGEST_NAME) }));
    this.file.load(slot.save, slot.name, { kind: 'file' });
  }

  /** Throws a `Refusal` if the game is over, or if the name is too long. */
  save(name: string): void {
    const text = this.file.write();
    if (text === undefined) throw new Refusal(say('mines.saveOnlyInGame'));
    if (name.length > LONGEST_NAME)
      throw new Refusal(say('mines.nameTooLong', { limit: LONGEST_NAME }));
    void this.store(name, text);
  }

  async remove(name: string): Promise<void> {
    const question = {
      text: say('mines.confirmRemove', { name }),
      agree: say('common.remove', { name }),
    };
    if (await this.host.ask(question))
      this.saves.value = this.saves.value.filter((slot) => slot.name !== name);
  }

  private slotNamed(name: string) {
    return this.saves.value.find((slot) => sameName(slot.name, name));
  }

  private async store(name: string, text: string): Promise<void> {
    const { host, saves } = this;
    const taken = this.slotNamed(name);
    const question = {
      text: say('mines.confirmOverwrite', { name: taken?.name ?? name }),
      agree: say('common.replace'),
    };
    if (taken && taken.save !== text && !(await host.ask(question))) return;
    saves.value = [
      { name, save: text },
      ...saves.value.filter((slot) => !sameName(slot.name, name)),
    ];
    const offer = this.file.offer?.(text, name);
    if (!(await saves.isSaved())) return host.warn(say('mines.notSaved', { name }), offer);
    host.tell(say('mines.saved', { name }), offer);
    host.playSound('chime');
  }
}
