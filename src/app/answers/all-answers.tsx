import { joined, say } from '../../core/language/phrase';
import { store, stored } from '../../platform/entries';
import { language, t } from '../../platform/language';
import { theme } from '../../platform/settings';
import { ANSWERS_KEPT, answersFormat, type AnswerTable } from '../../session/challenges/formats';
import { CHALLENGES_KEPT } from '../../session/formats';
import { openDialog } from '../../ui/dialog';
import { Note, Section } from '../../ui/layout';
import { describe, ownerOf } from '../settings/entry-names';
import { gameOf } from '../stored';
import { Ranking } from './ranking';

/** Resolves to the stored tables, the latest first. */
export async function loadAnswers() {
  await store.load(answersFormat.name);
  return stored(answersFormat, () => []);
}

function Challenge({ table }: { table: AnswerTable }) {
  const { mode } = describe(table.mode);
  const date = new Date(table.date).toLocaleDateString(language.value, { dateStyle: 'long' });
  return (
    <div style={{ '--accent': gameOf(table.mode)?.accent[theme.value] }}>
      <Section title={joined([ownerOf(table.mode), ...(mode ? [mode.name] : [])], ' · ')}>
        <p class="note">{t(say('challenge.lastAnswered', { date }))}</p>
        <Ranking table={table} />
      </Section>
    </div>
  );
}

export async function openAnswers(): Promise<void> {
  const tables = await loadAnswers();
  openDialog(say('challenge.answers'), () => (
    <>
      {tables.value.map((table) => (
        <Challenge key={table.id} table={table} />
      ))}
      <Note
        text={say('challenge.answersKept', { tables: CHALLENGES_KEPT, answers: ANSWERS_KEPT })}
      />
    </>
  ));
}
