import { useSignal } from '@preact/signals';
import { say } from '../../core/language/phrase';
import { MODE_GROUPS, type GameEntry, type ModeEntry } from '../../games/entry';
import { switchMode } from '../../platform/handover';
import { t } from '../../platform/language';
import { closeDialog, openDialog } from '../../ui/dialog';
import { Choice } from '../../ui/fields';
import { Section } from '../../ui/layout';
import '../dialogs.css';
import { ModePicture } from '../drawings';

function ModeSheet({ game, current }: { game: GameEntry; current: ModeEntry }) {
  const variants = [...new Set(game.modes.flatMap(({ variant }) => variant?.of ?? []))];
  const chosen = useSignal(current.variant?.of ?? variants.at(0));
  const shown = game.modes.filter(({ variant }) => !variant || variant.of === chosen.value);
  const open = (mode: ModeEntry) => {
    closeDialog();
    switchMode(game.id, mode.id);
  };
  return (
    <>
      {variants.length > 0 && (
        <Choice
          label={say('mode.pieces')}
          value={chosen.value}
          options={variants.map((variant) => [variant, variant] as const)}
          onChange={(variant) => (chosen.value = variant)}
        />
      )}
      {MODE_GROUPS.filter((group) => shown.some((mode) => mode.group === group)).map((group) => (
        <Section key={group} title={say(`mode.group.${group}`)}>
          {shown
            .filter((mode) => mode.group === group)
            .map((mode) => (
              <button
                key={mode.id}
                type="button"
                class="mode-choice"
                data-opens={mode.id}
                aria-current={mode === current}
                onClick={() => open(mode)}
              >
                <ModePicture name={`${game.id}-${mode.id}`} />
                <span>
                  <strong>{t(mode.variant?.title ?? mode.name)}</strong>
                  <small>{t(mode.about)}</small>
                </span>
              </button>
            ))}
        </Section>
      ))}
    </>
  );
}

export const openModeSheet = (game: GameEntry, current: ModeEntry) =>
  openDialog(game.title, () => <ModeSheet game={game} current={current} />);
