import { say } from '../../../core/language/phrase';
import { Busy } from '../../../ui/busy';
import { Button, IconButton } from '../../../ui/buttons';
import { SizeFields } from '../../../ui/size-fields';
import { OpenButtons } from '../../../ui/files';
import { Card, Form, Note, Row, Section, Stat } from '../../../ui/layout';
import { tip, type Notice } from '../../../ui/notice';
import { NumberField } from '../../../ui/number-field';
import type { Panel } from '../../../ui/panel';
import type { ClassicMode } from '../modes/classic';
import { minesLeft } from '../rules/board/field';
import { resultText } from '../rules/classic/display';
import { CLASSIC_SIDE, DENSITY, mineCountFor } from '../rules/classic/setup';
import { CommandLine } from './command-line';
import { ControlOptions, pointerTip, VIEW_KEYS } from './controls';
import { ReviewDock, reviewStep, StudyButtons } from './review';
import { SlotList } from './slots';
import { noticeOf } from './walkthrough';

function status(mode: ClassicMode): Notice {
  const reviewed = mode.review.guess.value && noticeOf(mode.review.walkthrough);
  if (reviewed) return reviewed;
  if (mode.session.replay.value)
    return {
      ...tip(say('common.watching')),
      action: { label: say('mines.playThisBoard'), run: () => mode.playWatchedBoard() },
    };
  if (mode.isAskingSize.value) return tip(say('mines.classicTipSize'));
  const { state } = mode.session;
  const text = resultText(state);
  if (!text) return tip(pointerTip(mode.controls, say('mines.tipTyped')));
  return {
    kind: state.phase === 'won' ? 'win' : 'loss',
    text,
    action: { label: say('common.playAgain'), run: () => mode.startAgain() },
  };
}

function SetupForm({ mode }: { mode: ClassicMode }) {
  const settings = mode.settings.value;
  return (
    <Form onSubmit={() => mode.startAgain()}>
      <Row>
        <SizeFields
          value={settings}
          range={CLASSIC_SIDE}
          onChange={(size) => mode.settings.patch(size)}
        />
        <NumberField
          label={say('mines.density')}
          range={DENSITY}
          value={settings.density}
          onChange={(density) => mode.settings.patch({ density })}
        />
      </Row>
      {settings.width * settings.height > 1 ? (
        <Button
          label={say('mines.startWith', { mines: mineCountFor(settings, settings.density) })}
          primary
        />
      ) : (
        <Note text={say('mines.tooSmall')} />
      )}
    </Form>
  );
}

function Overlay({ mode }: { mode: ClassicMode }) {
  if (!mode.isAskingSize.value || mode.session.replay.value)
    return <Busy work={mode.review.work} />;
  return (
    <div class="veil">
      <Card title={say('common.newGame')}>
        <SetupForm mode={mode} />
      </Card>
    </div>
  );
}

export const classicPanel: Panel<ClassicMode> = {
  status,
  result: ({ session, review }) => ({
    review: reviewStep(review),
    title: session.result?.isWon
      ? say('mines.allClear')
      : (resultText(session.state) ?? say('mines.boom')),
  }),
  Score: ({ mode }) => (
    <>
      <Stat name="mines" label={say('mines.mines')} value={minesLeft(mode.shown.value.field)} />
      <Stat name="steps" label={say('common.steps')} value={mode.shown.value.steps} />
    </>
  ),
  Actions: ({ mode }) => (
    <IconButton label={say('common.newGame')} icon="again" onClick={() => mode.startAgain()} />
  ),
  Overlay,
  Dock: ({ mode }) =>
    mode.review.guess.value ? (
      <ReviewDock review={mode.review} />
    ) : (
      <CommandLine run={(line) => mode.type(line)} example={say('mines.classicExample')} eager />
    ),
  Options: ({ mode }) => (
    <>
      {!mode.isAskingSize.value && (
        <Section title={say('common.newGame')}>
          <SetupForm mode={mode} />
        </Section>
      )}
      <Section title={say('mines.savedGames')}>
        <Note text={say('mines.howToSave')} />
        <SlotList slots={mode.slots} />
      </Section>
      <Section title={say('mines.board')}>
        <StudyButtons review={mode.review} />
      </Section>
      <ControlOptions controls={mode.controls} />
    </>
  ),
  Files: () => <OpenButtons />,
  help: () => ({
    rules: [say('mines.ruleNumbers'), say('mines.ruleClassicSteps'), say('mines.howToSave')],
    keys: [
      ['C4', say('mines.keyOpen')],
      ['C4!', say('mines.keyFlag')],
      ['new', say('common.newGame')],
      ...VIEW_KEYS,
    ],
  }),
};
