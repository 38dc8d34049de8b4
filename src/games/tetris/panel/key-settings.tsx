import { useSignal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import { say, verbatim, type Phrase } from '../../../core/phrase';
import { capOf } from '../../../platform/key-caps';
import { t } from '../../../platform/language';
import { listen, together } from '../../../platform/listen';
import { Button } from '../../../ui/buttons';
import { Section } from '../../../ui/layout';
import type { Action } from '../rules/state';
import { codeOf, type Bindings } from './bindings';

export function KeySettings({ bindings }: { bindings: Bindings }) {
  const asking = useSignal<Action | undefined>();
  const action = asking.value;
  useLayoutEffect(() => {
    if (!action) return;
    const take = (event: KeyboardEvent) => {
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
    <Section title={say('tetris.keys')}>
      <ul class="list">
        {bindings.actions.map((each) => (
          <li key={each} data-action={each}>
            <span>{t(say(`tetris.action.${each}`))}</span>
            <Button
              label={each === action ? say('tetris.pressKey') : verbatim(bindings.namesOf(each))}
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

export function keyHelp(bindings: Bindings): [string, Phrase][] {
  const own = bindings.actions.map((action): [string, Phrase] => [
    bindings.namesOf(action),
    say(`tetris.action.${action}`),
  ]);
  const spare: [string, Phrase][] = [
    ['KeyP', say('common.pause')],
    ['KeyR', say('common.newGame')],
  ];
  return [
    ...own,
    ...spare
      .filter(([code]) => !bindings.actionOf(code))
      .map(([code, does]): [string, Phrase] => [capOf(code), does]),
  ];
}
