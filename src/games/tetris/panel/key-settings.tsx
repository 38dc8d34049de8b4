import { useSignal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import { say, verbatim, type Phrase } from '../../../core/language/phrase';
import { together } from '../../../core/unbind';
import { capOf, codeOf } from '../../../platform/key-caps';
import { keyName, t } from '../../../platform/language';
import { listen } from '../../../platform/listen';
import { Button } from '../../../ui/buttons';
import { Note, Section } from '../../../ui/layout';
import { canPlay, type Bindings } from '../modes/bindings';
import type { Action } from '../rules/play/playfield';

export const namesOf = (bindings: Bindings, action: Action) =>
  bindings
    .keysOf(action)
    .map((code) => keyName(capOf(code)))
    .join(' ') || '–';

export function KeySettings({
  bindings,
  title = say('tetris.keys'),
}: {
  bindings: Bindings;
  title?: Phrase;
}) {
  const asking = useSignal<Action | undefined>();
  const refused = useSignal<Action | undefined>();
  const action = asking.value;
  useLayoutEffect(() => {
    if (!action) return;
    const take = (event: KeyboardEvent) => {
      refused.value = canPlay(event.code) && !event.metaKey ? undefined : action;
      if (refused.value) return;
      asking.value = undefined;
      if (event.key === 'Tab') return;
      event.preventDefault();
      event.stopPropagation();
      if (event.key !== 'Escape' && event.code) bindings.bind(action, codeOf(event));
    };
    return together(
      listen(window, 'keydown', take, { capture: true }),
      listen(window, 'pointerdown', () => (asking.value = undefined)),
    );
  }, [action]);
  return (
    <Section title={title}>
      <ul class="list">
        {bindings.actions.map((each) => (
          <li key={each} data-action={each}>
            <div aria-live="polite">
              {t(say(`tetris.action.${each}`))}
              {each === action && each === refused.value && <Note text={say('tetris.systemKey')} />}
            </div>
            <Button
              label={each === action ? say('tetris.pressKey') : verbatim(namesOf(bindings, each))}
              pressed={each === action}
              onClick={() => (asking.value = each)}
            />
          </li>
        ))}
      </ul>
      {!bindings.areUsual && (
        <Button label={say('tetris.usualKeys')} onClick={() => bindings.reset()} />
      )}
    </Section>
  );
}

export const playingKeyHelp = (bindings: Bindings) =>
  bindings.actions.map((action): [string, Phrase] => [
    namesOf(bindings, action),
    say(`tetris.action.${action}`),
  ]);

export function keyHelp(bindings: Bindings): [string, Phrase][] {
  const spare: [string, Phrase][] = [
    ['KeyP', say('common.pause')],
    ['KeyR', say('common.newGame')],
  ];
  return [
    ...playingKeyHelp(bindings),
    ...spare
      .filter(([code]) => !bindings.actionOf(code))
      .map(([code, does]): [string, Phrase] => [capOf(code), does]),
  ];
}
