import { say } from '../../../core/language/phrase';
import { usingTouch } from '../../../platform/device';
import { t } from '../../../platform/language';
import { Button } from '../../../ui/buttons';
import { openDialog } from '../../../ui/dialog';
import { BareSelect, Switch } from '../../../ui/fields';
import { Row, Section } from '../../../ui/layout';
import { tell } from '../../../ui/notice';
import type { ModernMode } from '../modes/modern';
import { logicOf, LOGICS, type Logic } from '../rules/dealing/spec';
import { isSameSize } from '../rules/modern/levels';
import './mines.css';
import { isPhone, offeredSizes, USUAL_SIZES, type NamedSize } from './offered-sizes';
import { StudyButtons } from './review';
import { SizeForm } from './size-form';

function SizeButtons({ mode, sizes }: { mode: ModernMode; sizes: NamedSize[] }) {
  return sizes.map(({ name, size }) => (
    <Button
      key={size.mines}
      label={name}
      pressed={isSameSize(size, mode.session.game.setup.spec)}
      onClick={() => void mode.startAgain(size)}
    />
  ));
}

function showOtherSizes(mode: ModernMode): void {
  openDialog(say('mines.custom'), () => (
    <>
      {isPhone() && (
        <Row>
          <SizeButtons mode={mode} sizes={USUAL_SIZES.slice(1)} />
        </Row>
      )}
      <SizeForm first={mode.settings.value} onStart={(size) => mode.startAgain(size)} />
    </>
  ));
}

async function chooseLogic({ boards, session }: ModernMode, logic: Logic): Promise<void> {
  await boards.chooseLogic(logic);
  if (logicOf(session.game.setup.spec) === logic) tell(say(`mines.aboutLogic.${logic}`));
}

export function Difficulty({ mode }: { mode: ModernMode }) {
  const sizes = offeredSizes();
  return (
    <div class="dock setup difficulty" role="group" aria-label={t(say('mines.difficulty'))}>
      <SizeButtons mode={mode} sizes={sizes} />
      <Button
        label={say('mines.custom')}
        icon="pencil"
        pressed={!sizes.some(({ size }) => isSameSize(size, mode.session.game.setup.spec))}
        onClick={() => showOtherSizes(mode)}
      />
      <BareSelect
        label={say('mines.logic')}
        value={logicOf(mode.session.game.setup.spec)}
        options={LOGICS.map((logic) => [logic, say(`mines.logicName.${logic}`)] as const)}
        onChange={(logic) => void chooseLogic(mode, logic)}
      />
    </div>
  );
}

export function BoardOptions({ mode }: { mode: ModernMode }) {
  const { settings } = mode;
  return (
    <Section title={say('mines.board')}>
      <Switch
        label={say('mines.showBbbv')}
        value={mode.showsBbbv}
        onChange={(showsBbbv) => settings.patch({ showsBbbv })}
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
