import type { Phrase } from '../core/language/phrase';
import { t } from '../platform/language';
import './dialogs.css';
import { ModePicture } from './drawings';

interface Props {
  /** The name of a drawing in `assets/modes/`. */
  picture: string;
  name: Phrase;
  about: Phrase;
}

/** What a link or a button of the class `mode-choice` shows. */
export function ModeLabel({ picture, name, about }: Props) {
  return (
    <>
      <ModePicture name={picture} />
      <span>
        <strong>{t(name)}</strong>
        <small>{t(about)}</small>
      </span>
    </>
  );
}
