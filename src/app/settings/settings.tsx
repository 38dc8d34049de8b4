import { isEmbedded } from '../../platform/embed';
import { VOLUME } from '../../storage/formats';
import { say, verbatim } from '../../core/language/phrase';
import { LANGUAGE_NAMES, LANGUAGES } from '../../locales/languages';
import { language } from '../../platform/language';
import { settings } from '../../platform/settings';
import { playSound } from '../../platform/sound';
import { Button } from '../../ui/buttons';
import { openDialog } from '../../ui/dialog';
import { Choice, Select, Slider, Switch } from '../../ui/fields';
import { Row } from '../../ui/layout';
import { SignatureFields } from '../faces/signature';
import { openBackup, openStorageView } from './backup';

function setSound(changes: { muted: boolean; volume?: number }): void {
  settings.patch(changes);
  playSound('chime');
}

const THEMES = [
  ['system', say('settings.automatic')],
  ['light', say('settings.paper')],
  ['dark', say('settings.chalkboard')],
] as const;

function Settings() {
  const { muted, volume, musicVolume, theme: chosenTheme } = settings.value;
  return (
    <>
      <SignatureFields />
      <Select
        label={say('settings.language')}
        value={language.value}
        options={LANGUAGES.map((code) => [code, verbatim(LANGUAGE_NAMES[code])] as const)}
        onChange={(chosen) => settings.patch({ language: chosen })}
      />
      <Choice
        label={say('settings.theme')}
        value={chosenTheme}
        options={THEMES}
        onChange={(chosen) => settings.patch({ theme: chosen })}
      />
      <Switch
        label={say('settings.sound')}
        value={!muted}
        onChange={(on) => setSound({ muted: !on })}
      />
      <Slider
        label={say('settings.volume')}
        range={{ min: VOLUME.min, max: VOLUME.max }}
        step={5}
        value={volume}
        shown={say('common.percent', { value: volume })}
        onChange={(chosen) => setSound({ muted: false, volume: chosen })}
      />
      <Slider
        label={say('settings.music')}
        range={{ min: VOLUME.min, max: VOLUME.max }}
        step={5}
        value={musicVolume}
        shown={say('common.percent', { value: musicVolume })}
        onChange={(chosen) => settings.patch({ muted: false, musicVolume: chosen })}
      />
      {!isEmbedded && (
        <Row>
          <Button label={say('app.backup')} icon="download" onClick={openBackup} />
          <Button label={say('app.storage')} icon="box" onClick={openStorageView} />
        </Row>
      )}
    </>
  );
}

export const openSettings = () => openDialog(say('common.settings'), Settings);
