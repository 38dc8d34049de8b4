import { LONGEST_PLAYER_NAME, VOLUME } from '../../storage/formats';
import { say, verbatim } from '../../core/language/phrase';
import { LANGUAGE_NAMES, LANGUAGES } from '../../locales/languages';
import { language } from '../../platform/language';
import { settings } from '../../platform/settings';
import { playSound } from '../../platform/sound';
import { Button } from '../../ui/buttons';
import { openDialog } from '../../ui/dialog';
import { Choice, Select, Slider, Switch, TextField } from '../../ui/fields';
import { Row } from '../../ui/layout';
import { showBackup, showStorage } from '../dialogs';

export function NameField() {
  return (
    <TextField
      label={say('challenge.yourName')}
      longest={LONGEST_PLAYER_NAME}
      value={settings.value.name}
      onChange={(name) => settings.patch({ name })}
    />
  );
}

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
      <NameField />
      <Row>
        <Button label={say('app.backup')} icon="download" onClick={showBackup} />
        <Button label={say('app.storage')} icon="box" onClick={showStorage} />
      </Row>
    </>
  );
}

export const openSettings = () => openDialog(say('common.settings'), Settings);
