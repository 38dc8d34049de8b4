import type { ComponentChildren } from 'preact';
import { numeral, type Phrase } from '../core/language/phrase';
import { dialogIsOpen } from '../platform/keys';
import { t } from '../platform/language';
import { focusField } from './focus';

interface Parent {
  children: ComponentChildren;
}

export function Section({ title, children }: Parent & { title: Phrase }) {
  return (
    <section class="section">
      <h2>{t(title)}</h2>
      {children}
    </section>
  );
}

export function Row({ children }: Parent) {
  return <div class="row">{children}</div>;
}

export function Note({ text }: { text: Phrase }) {
  return <p class="note">{t(text)}</p>;
}

export function Form({ onSubmit, children }: Parent & { onSubmit: () => void }) {
  const submit = (event: Event) => {
    event.preventDefault();
    if (!dialogIsOpen()) focusField();
    onSubmit();
  };
  return (
    <form class="stack" onSubmit={submit}>
      {children}
    </form>
  );
}

/** One figure of the score, or of a table of records. */
export function Stat({
  name,
  label,
  value,
}: {
  name: string;
  label: Phrase;
  value: number | string;
}) {
  const text = typeof value === 'number' ? t(numeral(value)) : value;
  return (
    <div class="stat">
      <span>{t(label)}</span>
      <b data-stat={name} style={{ '--characters': text.length }}>
        {text}
      </b>
    </div>
  );
}

/** A card in the middle of the field. */
export function Card({ title, children }: Partial<Parent> & { title: Phrase }) {
  return (
    <div class="card">
      <h2>{t(title)}</h2>
      {children}
    </div>
  );
}
