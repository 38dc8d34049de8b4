import { say } from '../../../core/language/phrase';
import { download } from '../../../platform/files';
import { Button, IconButton } from '../../../ui/buttons';
import { tryAction } from '../../../ui/notice';
import type { SaveSlots } from '../modes/save-slots';

export function SlotList({ slots }: { slots: SaveSlots }) {
  if (slots.saves.value.length === 0) return null;
  return (
    <ul class="list">
      {slots.saves.value.map(({ name, save }) => (
        <li key={name}>
          <span>{name}</span>
          <Button label={say('mines.load')} onClick={() => tryAction(() => slots.load(name))} />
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
