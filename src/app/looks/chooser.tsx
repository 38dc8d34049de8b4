import { say } from '../../core/language/phrase';
import { idOf, LOOKS, missingFor, newLooks, type Look, type Tally } from '../../core/looks';
import { t } from '../../platform/language';
import { theme } from '../../platform/settings';
import { openDialog } from '../../ui/dialog';
import { Icon } from '../../ui/icons';
import { Note, Section } from '../../ui/layout';
import { GAMES } from '../games';
import { awardProvenStickers } from '../menu/sticker-book';
import { route } from '../route';
import { LookPicture } from './look-picture';
import {
  isWorn,
  loadWardrobe,
  missingText,
  nameOf,
  noteTold,
  presentTally,
  toldLooks,
  wear,
} from './wardrobe';

function LookButton({ look, tally, isNew }: { look: Look; tally: Tally; isNew: boolean }) {
  const isEarned = missingFor(look, tally) === 0;
  return (
    <button
      type="button"
      data-look={idOf(look)}
      disabled={!isEarned}
      aria-pressed={isWorn(look)}
      onClick={() => wear(look)}
    >
      <LookPicture look={look} />
      {isWorn(look) && <Icon name="tick" />}
      <b>{t(nameOf(look))}</b>
      {!isEarned && <small>{t(missingText(look, tally))}</small>}
      {isNew && <mark>{t(say('look.isNew'))}</mark>}
    </button>
  );
}

function Chooser({ fresh }: { fresh: Look[] }) {
  const tally = presentTally();
  const present = route.value.place?.game;
  const games = [...GAMES].sort((a, b) => Number(b === present) - Number(a === present));
  return (
    <>
      <Note text={say('look.about', tally)} />
      {games.map((game) => {
        const looks = LOOKS.filter((look) => look.game === game.id);
        return (
          looks.length > 0 && (
            <div key={game.id} style={{ '--accent': game.accent[theme.value] }}>
              <Section title={game.title}>
                <div class="looks">
                  {looks.map((look) => (
                    <LookButton
                      key={look.skin}
                      look={look}
                      tally={tally}
                      isNew={fresh.includes(look)}
                    />
                  ))}
                </div>
              </Section>
            </div>
          )
        );
      })}
    </>
  );
}

export async function openLooks(): Promise<void> {
  await Promise.all([loadWardrobe(), awardProvenStickers()]);
  const fresh = newLooks(presentTally(), toldLooks().value);
  noteTold(fresh);
  openDialog(say('app.looks'), () => <Chooser fresh={fresh} />);
}
