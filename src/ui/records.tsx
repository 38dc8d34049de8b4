import type { ComponentChildren } from 'preact';
import { say, type Phrase, type Text } from '../core/language/phrase';
import { t } from '../platform/language';
import { Section, Stat } from './layout';

/** The name for `data-stat`, the label, and the figure, which is undefined while there is no result. */
export type RecordRow = [name: string, label: Phrase, value: Text | number | undefined];

/** A mode's best results, as its options show them. */
export function RecordsTable({
  rows,
  children,
}: {
  rows: RecordRow[];
  children?: ComponentChildren;
}) {
  return (
    <Section title={say('common.records')}>
      {rows.map(([name, label, value = '–']) => (
        <Stat
          key={name}
          name={name}
          label={label}
          value={typeof value === 'number' ? value : t(value)}
        />
      ))}
      {children}
    </Section>
  );
}
