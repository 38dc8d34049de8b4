import { useEffect, useRef } from 'preact/hooks';
import { say } from '../../core/language/phrase';
import {
  EARNED_BY,
  goalOf,
  idOf,
  LOOKS,
  missingFor,
  newLooks,
  nextLook,
  type Look,
  type Tally,
} from '../../core/looks';
import { t } from '../../platform/language';
import { playSound } from '../../platform/sound';
import { Button } from '../../ui/buttons';
import { Icon } from '../../ui/icons';
import { showLooks } from '../dialogs';
import { LookPicture } from './look-picture';
import { isWorn, missingText, nameOf, noteTold, presentTally, toldLooks, wear } from './wardrobe';

/** A new look that was on show for fewer milliseconds than this is shown again on the next occasion. */
const TIME_TO_NOTICE = 2500;

/** Celebrates a look that has just been earned, and offers to wear it. One for `game` comes first. */
export function NewLook({ game }: { game?: string }) {
  const fresh = newLooks(presentTally(), toldLooks().value);
  const shown = useRef<Look | undefined>(undefined);
  shown.current ??= fresh.find((each) => each.game === game) ?? fresh.at(0);
  const look = shown.current;
  const row = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!look || !row.current) return;
    // On a small screen the row may lie below the fold.
    const element = row.current;
    const timer = setInterval(() => {
      if (element.getBoundingClientRect().bottom <= innerHeight) noteTold([look]);
    }, TIME_TO_NOTICE);
    return () => clearInterval(timer);
  }, [look]);
  if (!look) return null;
  const putOn = () => {
    wear(look);
    noteTold([look]);
  };
  return (
    <div ref={row} class="new-look" data-look={idOf(look)}>
      <span class="rays" onAnimationEnd={() => game && playSound('chime')}>
        <LookPicture look={look} />
      </span>
      <p role="status">
        <small>{t(say('look.new'))}</small>
        <b>{t(nameOf(look))}</b>
      </p>
      <Button
        label={say(isWorn(look) ? 'look.worn' : 'look.wear')}
        icon={isWorn(look) ? 'tick' : undefined}
        onClick={isWorn(look) ? showLooks : putOn}
      />
    </div>
  );
}

function Progress({ look, tally }: { look: Look; tally: Tally }) {
  const percent = 100 * (1 - missingFor(look, tally) / goalOf(look));
  return (
    <>
      <LookPicture look={look} />
      <span>
        <b>{t(say('look.next', { name: nameOf(look) }))}</b>
        <i style={{ '--fraction': `${percent}%` }} />
        <small>{t(missingText(look, tally))}</small>
      </span>
    </>
  );
}

/** Shows the nearest look and what it still takes, and opens the list of looks. In `game`, it is one that the game can earn. */
export function NextLook({ game }: { game?: string }) {
  const tally = presentTally();
  const own = LOOKS.find((look) => look.game === game);
  const look = nextLook(
    tally,
    game === undefined ? undefined : own ? EARNED_BY[own.game] : 'stars',
  );
  return (
    <button type="button" class="next-look" aria-haspopup="dialog" onClick={showLooks}>
      {look ? (
        <Progress look={look} tally={tally} />
      ) : (
        <>
          <Icon name="shirt" />
          <b>{t(say('look.all'))}</b>
        </>
      )}
    </button>
  );
}
