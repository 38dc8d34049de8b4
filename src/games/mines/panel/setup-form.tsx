import { say } from '../../../core/phrase';
import { Button } from '../../../ui/buttons';
import { NumberField, SizeFields, Switch } from '../../../ui/fields';
import { Form, Row, Section } from '../../../ui/layout';
import type { ModernMode } from '../modes/modern';
import { SIDE } from '../rules/deal';
import { LEVELS } from '../rules/game';

const LEVEL_NAMES = ['beginner', 'intermediate', 'expert'] as const;

export function SetupForm({ mode }: { mode: ModernMode }) {
  const { setup } = mode;
  const { width, height, mines, noGuess, custom } = setup.value;

  return (
    <Section title={say('common.newGame')}>
      <div class="pairs">
        {LEVEL_NAMES.map((level) => (
          <Button
            key={level}
            label={say(`mines.${level}`)}
            pressed={!custom && LEVELS[level].width === width}
            onClick={() => void mode.startAgain(LEVELS[level])}
          />
        ))}
        <Button
          label={say('mines.custom')}
          pressed={custom}
          onClick={() => setup.patch({ custom: true })}
        />
      </div>
      {custom && (
        <Form onSubmit={() => void mode.startAgain()}>
          <Row>
            <SizeFields value={setup.value} range={SIDE} onChange={(size) => setup.patch(size)} />
            <NumberField
              key={width * height}
              label={say('mines.mines')}
              range={{ min: 1, max: width * height - 1 }}
              value={Math.min(mines, width * height - 1)}
              onChange={(value) => setup.patch({ mines: value })}
            />
          </Row>
          <Button label={say('common.start')} primary />
        </Form>
      )}
      <Switch label={say('mines.noGuess')} value={noGuess} onChange={mode.setNoGuess} />
      {mode.session.state.board && (
        <Button label={say('mines.sameBoard')} icon="again" onClick={mode.sameBoardAgain} />
      )}
    </Section>
  );
}
