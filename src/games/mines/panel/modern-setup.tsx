import { say } from '../../../core/language/phrase';
import { usingTouch } from '../../../platform/device';
import { t } from '../../../platform/language';
import { Button } from '../../../ui/buttons';
import { openDialog } from '../../../ui/dialog';
import { BareSelect, Switch } from '../../../ui/fields';
import { Section } from '../../../ui/layout';
import type { ModernMode } from '../modes/modern';
import { logicOf, LOGICS } from '../rules/dealing/spec';
import { LEVEL_NAMES, levelOf, LEVELS } from '../rules/modern/levels';
import './mines.css';
import { StudyButtons } from './review';
import { SizeForm } from './size-form';

export function Difficulty({ mode }: { mode: ModernMode }) {
  const level = levelOf(mode.session.game.setup.spec);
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
            <SizeForm first={mode.settings.value} onStart={(size) => mode.startAgain(size)} />
          ))
        }
      />
      <BareSelect
        label={say('mines.logic')}
        value={logicOf(mode.session.game.setup.spec)}
        options={LOGICS.map((logic) => [logic, say(`mines.logicName.${logic}`)] as const)}
        onChange={(logic) => void mode.boards.chooseLogic(logic)}
      />
    </div>
  );
}

export function BoardOptions({ mode }: { mode: ModernMode }) {
  const { settings } = mode;
  return (
    <Section title={say('mines.board')}>
      <Switch
        label={say('mines.noGuess')}
        value={settings.value.noGuess}
        onChange={(noGuess) => mode.boards.setNoGuess(noGuess)}
      />
      <Switch
        label={say('mines.notation')}
        value={mode.showsNotation}
        onChange={(showsNotation) => settings.patch({ showsNotation })}
      />
      {usingTouch.value && mode.showsNotation && (
        <Switch
          label={say('mines.typeCommands')}
          value={settings.value.typing}
          onChange={(typing) => settings.patch({ typing })}
        />
      )}
      {mode.canShare() && (
        <>
          <Button
            label={say('mines.sameBoard')}
            icon="again"
            onClick={() => mode.boards.sameBoardAgain()}
          />
          <StudyButtons review={mode.review} />
        </>
      )}
    </Section>
  );
}
