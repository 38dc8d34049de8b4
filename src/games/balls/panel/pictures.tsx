import { say } from '../../../core/language/phrase';
import { Button, IconButton } from '../../../ui/buttons';
import { chooseFile } from '../../../ui/files';
import { Note, Section } from '../../../ui/layout';
import type { PictureLibrary } from '../modes/picture-library';

export function Pictures({ library }: { library: PictureLibrary }) {
  const pictures = library.own;

  return (
    <Section title={say('balls.ownPictures')}>
      {pictures.value.length === 0 ? (
        <Note text={say('balls.picturesNote')} />
      ) : (
        <ul class="list">
          {pictures.value.map(({ id, name, url }) => (
            <li key={id}>
              <span>{name}</span>
              <img src={url} alt="" height={36} class="thumbnail" />
              <IconButton
                label={say('common.remove', { name })}
                icon="trash"
                onClick={() => void library.remove({ id, name })}
              />
            </li>
          ))}
        </ul>
      )}
      <Button label={say('balls.addPicture')} icon="picture" onClick={chooseFile} />
    </Section>
  );
}
