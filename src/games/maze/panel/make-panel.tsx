import { say } from '../../../core/language/phrase';
import { t } from '../../../platform/language';

import { Button, IconButton } from '../../../ui/buttons';
import { Select, Slider } from '../../../ui/fields';
import { UndoButtons } from '../../../ui/history';
import { Form, Section } from '../../../ui/layout';
import { tip } from '../../../ui/notice';
import type { Panel } from '../../../ui/panel';
import type { MakeMode } from '../modes/make';
import { changeRecipe } from '../modes/setup';
import { DENSITY, LOOPS } from '../rules/formats';
import { GENERATORS } from '../rules/generating/generate';
import { MazeFiles } from './files';
import { FileOverlay } from './file-overlay';
import { SizeStat, VIEW_KEYS } from './shared-parts';
import { PlaybackDock, SpeedSlider } from './playback';
import { RecipeSize } from './recipe-size';
import { tabsAt } from './tabs';

function RecipeForm({ mode }: { mode: MakeMode }) {
  const { generator, seed, loops, density } = mode.setup.value.recipe;

  return (
    <Form onSubmit={() => mode.make()}>
      <Select
        label={say('maze.method')}
        value={generator}
        options={GENERATORS.map((name) => [name, say(`maze.generator.${name}`)] as const)}
        onChange={(chosen) => mode.make({ generator: chosen })}
      />
      <RecipeSize setup={mode.setup} />
      {generator === 'random' ? (
        <Slider
          label={say('maze.density')}
          range={DENSITY}
          value={density}
          shown={say('common.percent', { value: density })}
          onChange={(value) => changeRecipe(mode.setup, { density: value })}
        />
      ) : (
        <Slider
          label={say('maze.loops')}
          range={LOOPS}
          value={loops}
          shown={say('common.percent', { value: loops })}
          onChange={(value) => changeRecipe(mode.setup, { loops: value })}
        />
      )}
      <label class="field">
        <span>{t(say('maze.seed'))}</span>
        <input
          type="text"
          maxLength={40}
          value={seed}
          onInput={(event) => changeRecipe(mode.setup, { seed: event.currentTarget.value })}
        />
      </label>
      <Button label={say('maze.makeIt')} primary />
    </Form>
  );
}

export const makePanel: Panel<MakeMode> = {
  status: (mode) => tip(say(`maze.generatorNote.${mode.setup.value.recipe.generator}`)),
  Score: ({ mode }) => <SizeStat maze={mode.session.state} />,
  Actions: ({ mode }) => (
    <>
      <UndoButtons history={mode.session.history} />
      <IconButton label={say('maze.newMaze')} icon="fresh" onClick={() => mode.makeFresh()} />
    </>
  ),
  Setup: tabsAt('make'),
  Overlay: FileOverlay,
  Dock: ({ mode }) => (
    <PlaybackDock
      playback={mode.animation}
      step={1 / mode.steps}
      onToggle={() => mode.togglePlaying()}
      disabled={!mode.generation.value}
    />
  ),
  Options: ({ mode }) => (
    <Section title={say('maze.newMaze')}>
      <RecipeForm mode={mode} />
      <SpeedSlider playback={mode.animation} />
    </Section>
  ),
  Files: ({ mode }) => <MazeFiles workshop={mode.session} checker={mode.files} />,
  help: () => ({
    rules: [say('maze.rulePerfect'), say('maze.ruleSeed'), say('maze.ruleFiles')],
    keys: [
      ['Space', say('common.pause')],
      ['← →', say('maze.oneStep')],
      ['N', say('maze.newMaze')],
      ['Z', say('common.undo')],
      ...VIEW_KEYS,
    ],
  }),
};
