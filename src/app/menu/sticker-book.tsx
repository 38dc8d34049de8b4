import type { Sticker } from '../../core/stickers';
import { readerOf } from '../../storage/menu-records';
import { say, verbatim, type Phrase } from '../../core/language/phrase';
import { today } from '../../platform/calendar';
import { store, stored } from '../../platform/entries';
import { t } from '../../platform/language';
import { ARCADE_STICKERS, StickerBook } from '../../session/records/sticker-book';
import { openDialog } from '../../ui/dialog';
import { Note, Section } from '../../ui/layout';
import { loadCode } from '../load-code';
import '../dialogs.css';
import { StickerPicture } from '../drawings';
import { GAMES } from '../games';

function Page({
  title,
  stickers,
  book,
}: {
  title: Phrase;
  stickers: Sticker[];
  book: StickerBook;
}) {
  return (
    <Section title={title}>
      <ul class="stickers">
        {stickers.map((id) => (
          <li key={id} data-sticker={id} class={book.has(id) ? 'earned' : undefined}>
            <StickerPicture name={id} />
            <b>{t(say(`sticker.name.${id}`))}</b>
            <small>{t(say(`sticker.for.${id}`))}</small>
            <span class="unseen">{t(say(book.has(id) ? 'sticker.earned' : 'sticker.notYet'))}</span>
          </li>
        ))}
      </ul>
    </Section>
  );
}

/** Awards every sticker that the stored records prove, so that older games and games from a backup count too. */
export async function awardProvenStickers() {
  const [pages] = await Promise.all([
    Promise.all(GAMES.map((game) => loadCode(() => game.stickers()))),
    store.load(),
  ]);
  const book = new StickerBook({ stored, today });
  pages.forEach(({ provenBy }) => book.award(provenBy(readerOf(store.loaded))));
  return { pages, book };
}

export async function openStickerBook(): Promise<void> {
  const { pages, book } = await awardProvenStickers();
  const all = [...pages.flatMap(({ STICKERS }) => STICKERS), ...ARCADE_STICKERS];
  openDialog(say('app.stickers'), () => (
    <>
      <Note
        text={say('sticker.count', {
          count: all.filter((id) => book.has(id)).length,
          all: all.length,
        })}
      />
      {GAMES.map((game, index) => (
        <Page key={game.id} title={game.title} stickers={pages[index].STICKERS} book={book} />
      ))}
      <Page title={verbatim('Recess Arcade')} stickers={ARCADE_STICKERS} book={book} />
    </>
  ));
}
