import { useEffect, useRef } from 'preact/hooks';
import { joined, say } from '../../core/language/phrase';
import type { Screen } from '../../games/entry';
import { isEmbedded } from '../../platform/embed';
import { stored } from '../../platform/entries';
import { t } from '../../platform/language';
import { playSound } from '../../platform/sound';
import type { Demonstration } from '../../session/exercise/demonstration';
import { ticksFormat } from '../../session/exercise/formats';
import { requirementsOf, type Requirement, type Sheet } from '../../session/exercise/sheet';
import type { Mode } from '../../session/mode';
import { Button } from '../../ui/buttons';
import { closeDialog, openDialog } from '../../ui/dialog';
import { Icon } from '../../ui/icons';
import type { Place } from '../game-screen/game-screen';
import { linkTo, siteAddress } from '../route';
import { EmbedCode } from '../sharing/embed-code';
import { ListingBox } from './listing';
import './sheet.css';
import './print.css';

const ticks = () => stored(ticksFormat, () => []);

function setTick(id: string, isTicked: boolean): void {
  const others = ticks().value.filter((each) => each !== id);
  ticks().value = isTicked ? [...others, id] : others;
  playSound(isTicked ? 'pop' : 'unpop');
}

/** The dialog must have left the page before the browser lays the sheet out for paper. */
function printSheet(): void {
  closeDialog();
  setTimeout(() => window.print());
}

interface Showing {
  shown?: Demonstration<Screen>;
  /** The requirement that was demonstrated last. */
  latestId?: string;
  onShow: (requirement: Requirement<Mode>) => void;
  onStop: () => void;
}

function Item({
  requirement,
  shown,
  latestId,
  onShow,
  onStop,
}: Showing & { requirement: Requirement<Mode> }) {
  const { id, text } = requirement;
  const isShown = id === shown?.requirement.id;
  const isRunning = isShown && !shown.isFinished.value;
  const item = useRef<HTMLLIElement>(null);
  // On a phone the sheet is opened anew after each demonstration, and goes on where the student was.
  useEffect(() => {
    if (id === latestId) item.current?.scrollIntoView({ block: isEmbedded ? 'nearest' : 'center' });
  }, []);
  return (
    <li ref={item} data-requirement={id} aria-current={isShown}>
      <label>
        <input
          type="checkbox"
          checked={ticks().value.includes(id)}
          onChange={({ currentTarget }) => setTick(id, currentTarget.checked)}
        />
        <Icon name="tick" />
        <span id={`task-${id}`}>{t(text)}</span>
      </label>
      <button
        type="button"
        class="show-me"
        aria-describedby={`task-${id}`}
        onClick={() => (isRunning ? onStop() : onShow(requirement))}
      >
        <Icon name={isRunning ? 'stop' : 'play'} />
        {t(say(isRunning ? 'exercise.stop' : 'exercise.showMe'))}
      </button>
    </li>
  );
}

function Progress({ sheet }: { sheet: Sheet }) {
  const all = requirementsOf(sheet);
  const done = all.filter(({ id }) => ticks().value.includes(id)).length;
  const text = t(say('exercise.progress', { done, all: all.length }));
  return (
    <p class="sheet-progress">
      <progress max={all.length} value={done} aria-label={text} />
      <span aria-hidden="true">{text}</span>
    </p>
  );
}

/** The task as a student reads it, on the screen and on paper. */
export function SheetBody({ game, entry, sheet, ...showing }: Place & Showing & { sheet: Sheet }) {
  const { origin, summary, parts, example, test, departures } = sheet;
  const total = parts.reduce((sum, { marks = 0 }) => sum + marks, 0);
  const link = siteAddress() + linkTo(game.id, entry.id);
  const showEmbedCode = () =>
    openDialog(say('embed.title'), () => <EmbedCode link={link} game={game} mode={entry} />);
  return (
    <article class="task-sheet">
      <header>
        <h2>{t(game.title)}</h2>
        <Button label={say('exercise.print')} onClick={printSheet} />
        <p class="note">
          {t(total ? joined([origin, say('exercise.marks', { marks: total })], ' · ') : origin)}
        </p>
      </header>
      <p>{t(summary)}</p>
      <Progress sheet={sheet} />
      {parts.map(({ title, marks, requirements }, index) => (
        <section key={index}>
          <h3>
            {t(title)} {marks && <small>{t(say('exercise.marks', { marks }))}</small>}
          </h3>
          <ul class="checklist">
            {requirements.map((requirement) => (
              <Item key={requirement.id} requirement={requirement} {...showing} />
            ))}
          </ul>
        </section>
      ))}
      <section>
        <h3>{t(say('exercise.exampleTitle'))}</h3>
        <p>{t(example.text)}</p>
        <div class="listings">
          {example.listings.map((listing, index) => (
            <ListingBox key={index} {...listing} />
          ))}
        </div>
      </section>
      {test && (
        <section>
          <h3>{t(say('exercise.testTitle'))}</h3>
          <p>{t(test.text)}</p>
          <code>{test.command}</code>
        </section>
      )}
      <section>
        <h3>{t(say('exercise.departuresTitle'))}</h3>
        <ul class="departures">
          {departures.map((departure, index) => (
            <li key={index}>{t(departure)}</li>
          ))}
        </ul>
      </section>
      {!isEmbedded && <Button label={say('embed.title')} onClick={showEmbedCode} />}
    </article>
  );
}
