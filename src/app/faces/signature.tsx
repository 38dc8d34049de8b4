import { useSignal } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { say, type Phrase } from '../../core/language/phrase';
import { t } from '../../platform/language';
import { settings } from '../../platform/settings';
import { playSound } from '../../platform/sound';
import { LONGEST_PLAYER_NAME } from '../../storage/formats';
import { TextField } from '../../ui/fields';
import { Icon } from '../../ui/icons';
import { Face, FACES } from './face';
import './signature.css';

function pick(face: number): void {
  settings.patch({ face });
  playSound('pop');
}

export function FaceChoice() {
  const choice = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    choice.current?.scrollIntoView({ block: 'nearest' });
  }, []);
  return (
    <div ref={choice} class="choice faces" role="radiogroup" aria-label={t(say('face.yours'))}>
      {FACES.map((name, face) => (
        <label key={name}>
          <Face face={face} />
          <input
            type="radio"
            name="face"
            aria-label={t(say(`face.name.${name}`))}
            checked={face === settings.value.face}
            onChange={() => pick(face)}
          />
        </label>
      ))}
    </div>
  );
}

export function NameField({ label }: { label: Phrase }) {
  return (
    <TextField
      label={label}
      longest={LONGEST_PLAYER_NAME}
      value={settings.value.name}
      onChange={(name) => settings.patch({ name })}
    />
  );
}

/** The face and the name that friends see. Pressing the face shows all that there are to pick from. */
export function SignatureFields() {
  const isChoosing = useSignal(false);
  const { face } = settings.value;
  return (
    <>
      <div class="signature-fields">
        <button
          type="button"
          aria-label={t(say('face.pick'))}
          title={t(say('face.pick'))}
          aria-expanded={isChoosing.value}
          onClick={() => (isChoosing.value = !isChoosing.value)}
        >
          <Face key={face} face={face} />
          <Icon name="pencil" />
        </button>
        <NameField label={say('challenge.yourName')} />
      </div>
      {isChoosing.value && <FaceChoice />}
    </>
  );
}
