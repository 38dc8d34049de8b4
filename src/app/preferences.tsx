import { say, verbatim } from '../core/phrase';
import { LANGUAGE_NAMES, LANGUAGES, type Language } from '../locales/languages';
import { language } from '../platform/language';
import { settings, theme } from '../platform/settings';
import { playSound } from '../platform/sound';
import { IconButton } from '../ui/buttons';
import { BareSelect, Choice, Select, Switch } from '../ui/fields';
import { Icon } from '../ui/icons';
import { Section } from '../ui/layout';

const languageField = () => ({
  label: say('app.language'),
  value: language.value,
  options: LANGUAGES.map((code) => [code, verbatim(LANGUAGE_NAMES[code])] as const),
  onChange: (chosen: Language) => settings.patch({ language: chosen }),
});

function setSound(on: boolean): void {
  settings.patch({ muted: !on });
  playSound('chime');
}

/** The short form, for the menu's corner. */
export function QuickPreferences() {
  const { muted } = settings.value;
  const dark = theme.value === 'dark';
  return (
    <div class="quick">
      <div class="picker">
        <Icon name="globe" />
        <span aria-hidden="true">{language.value.toUpperCase()}</span>
        <BareSelect {...languageField()} />
      </div>
      <IconButton
        label={dark ? say('app.paper') : say('app.chalkboard')}
        icon={dark ? 'sun' : 'moon'}
        onClick={() => settings.patch({ theme: dark ? 'light' : 'dark' })}
      />
      <IconButton
        label={say('app.sound')}
        icon={muted ? 'muted' : 'sound'}
        pressed={!muted}
        onClick={() => setSound(muted)}
      />
    </div>
  );
}

export function Preferences() {
  const themes = [
    ['system', say('app.automatic')],
    ['light', say('app.paper')],
    ['dark', say('app.chalkboard')],
  ] as const;
  return (
    <Section title={say('app.arcade')}>
      <Switch label={say('app.sound')} value={!settings.value.muted} onChange={setSound} />
      <Choice
        label={say('app.theme')}
        value={settings.value.theme}
        options={themes}
        onChange={(chosen) => settings.patch({ theme: chosen })}
      />
      <Select {...languageField()} />
    </Section>
  );
}
