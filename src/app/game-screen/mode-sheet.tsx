import { useSignal } from '@preact/signals';
import { say } from '../../core/language/phrase';
import { GAME_GROUPS, type GameEntry, type ModeEntry } from '../../games/entry';
import { switchMode } from '../../platform/handover';
import { t } from '../../platform/language';
import { closeDialog, openDialog } from '../../ui/dialog';
import { Choice } from '../../ui/fields';
import { Icon } from '../../ui/icons';
import { Section } from '../../ui/layout';
import { ModeLabel } from '../mode-label';
import { CLASSROOM_LINK } from '../route';

function ModeSheet({ game, current }: { game: GameEntry; current: ModeEntry }) {
  const variants = [...new Set(game.modes.flatMap(({ variant }) => variant?.of ?? []))];
  const chosen = useSignal(current.variant?.of ?? variants.at(0));
  const shown = game.modes.filter(
    ({ variant, reachedFrom }) => !reachedFrom && (!variant || variant.of === chosen.value),
  );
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
      {GAME_GROUPS.filter((group) => shown.some((mode) => mode.group === group)).map((group) => (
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
                <ModeLabel
                  picture={`${game.id}-${mode.id}`}
                  name={mode.variant?.title ?? mode.name}
                  about={mode.about}
                />
              </button>
            ))}
        </Section>
      ))}
      <a class="button" href={CLASSROOM_LINK}>
        <Icon name="classroom" />
        {t(say('app.classroom'))}
      </a>
    </>
  );
}

export const openModeSheet = (game: GameEntry, current: ModeEntry) =>
  openDialog(game.title, () => <ModeSheet game={game} current={current} />);
