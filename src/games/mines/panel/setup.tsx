import { useSignal } from '@preact/signals';
import { say } from '../../../core/language/phrase';
import { usingTouch } from '../../../platform/device';
import { t } from '../../../platform/language';
import { Button } from '../../../ui/buttons';
import { openDialog } from '../../../ui/dialog';
import { BareSelect, SizeFields, Switch } from '../../../ui/fields';
import { NumberField } from '../../../ui/number-field';
import { Form, Row, Section } from '../../../ui/layout';
import type { ModernMode } from '../modes/modern';
import { SIDE, type Setup } from '../rules/dealing/deal';
import { LEVEL_NAMES, levelOf, LEVELS } from '../rules/game';
import { logicOf, LOGICS } from '../rules/records/records';
import './mines.css';
import { StudyButtons } from './review';

type BoardSize = Pick<Setup, 'width' | 'height' | 'mines'>;

/** The size becomes the setting only once its board has begun. */
export function SizeForm({
  first,
  onStart,
}: {
  first: BoardSize;
  onStart: (size: BoardSize) => unknown;
}) {
  const setup = useSignal(first);
  const { width, height } = setup.value;
  const mines = Math.min(setup.value.mines, width * height - 1);
  const change = (changes: Partial<Setup>) => (setup.value = { ...setup.value, ...changes });
  return (
    <Form onSubmit={() => void onStart({ width, height, mines })}>
      <Row>
        <SizeFields value={setup.value} range={SIDE} onChange={change} />
        <NumberField
          label={say('mines.mines')}
          range={{ min: 1, max: width * height - 1 }}
          value={mines}
          onChange={(value) => change({ mines: value })}
        />
      </Row>
      <Button label={say('common.start')} primary />
    </Form>
  );
}

export function Difficulty({ mode }: { mode: ModernMode }) {
  const level = levelOf(mode.session.state.setup);
  return (
    <div class="dock setup difficulty" role="group" aria-label={t(say('mines.difficulty'))}>
      {LEVEL_NAMES.map((name) => (
        <Button
          key={name}
          label={say(`mines.${name}`)}
          pressed={name === level}
          onClick={() => void mode.startAgain(LEVELS[name])}
        />
      ))}
      <Button
        label={say('mines.custom')}
        icon="pencil"
        pressed={!level}
        onClick={() =>
          openDialog(say('mines.custom'), () => (
            <SizeForm first={mode.setup.value} onStart={mode.startAgain} />
          ))
        }
      />
      <BareSelect
        label={say('mines.logic')}
        value={logicOf(mode.session.state.setup)}
        options={LOGICS.map((logic) => [logic, say(`mines.logicName.${logic}`)] as const)}
        onChange={(logic) => void mode.chooseLogic(logic)}
      />
    </div>
  );
}

export function BoardOptions({ mode }: { mode: ModernMode }) {
  const { setup } = mode;
  return (
    <Section title={say('mines.board')}>
      <Switch label={say('mines.noGuess')} value={setup.value.noGuess} onChange={mode.setNoGuess} />
      <Switch
        label={say('mines.notation')}
        value={mode.showsNotation()}
        onChange={(showsNotation) => setup.patch({ showsNotation })}
      />
      {usingTouch.value && mode.showsNotation() && (
        <Switch
          label={say('mines.typeCommands')}
          value={setup.value.typing}
          onChange={(typing) => setup.patch({ typing })}
        />
      )}
      {mode.canShare() && (
        <>
          <Button label={say('mines.sameBoard')} icon="again" onClick={mode.sameBoardAgain} />
          <StudyButtons review={mode.review} />
        </>
      )}
    </Section>
  );
}
