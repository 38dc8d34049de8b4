import { signal } from '@preact/signals';
import { say } from '../../../core/phrase';
import { freshSeed } from '../../../platform/device';
import { t } from '../../../platform/language';
import { playSound } from '../../../platform/sound';
import { StoredSignal } from '../../../platform/storage';
import { Viewport } from '../../../stage/viewport';
import { Button, IconButton } from '../../../ui/buttons';
import { closeDialog } from '../../../ui/dialog';
import { Select, Slider } from '../../../ui/fields';
import { Form, Section } from '../../../ui/layout';
import type { Mode } from '../../../ui/mode';
import { attemptLater, tip } from '../../../ui/notice';
import { DENSITY, LOOPS, mazeFormat } from '../rules/formats';
import { generate, GENERATORS, type Making, type Recipe } from '../rules/generate';
import { MakeScene } from '../scene/make-scene';
import { FilesSection, sharedMaze } from './files';
import { Overlay, SizeStat, VIEW_KEYS } from './frame';
import { Playback, PlaybackDock, SpeedSlider } from './playback';
import { changeRecipe, RecipeSize, setup } from './setup';
import { newWork } from './work';

/** The order of a maze's making is not stored, so one from an earlier visit is shown finished. */
const making = signal<Making | undefined>();
const playback = new Playback('make');
const viewport = new Viewport();
const work = newWork();
const maze = new StoredSignal(
  mazeFormat,
  () =>
    (making.value = generate(
      {
        ...setup.value.recipe,
        width: Math.min(61, setup.value.recipe.width),
        height: Math.min(61, setup.value.recipe.height),
      },
      { logs: true },
    )).maze,
  'maze:make',
);
maze.save();
if (!making.value) playback.set(1, false);

function make(changes: Partial<Recipe> = {}): void {
  changeRecipe(changes);
  void attemptLater(async () => {
    const made = await work.run('generate', { recipe: setup.value.recipe, logs: true });
    if (!made) return;
    making.value = made;
    maze.value = made.maze;
    playback.start();
    playSound('launch');
  });
}

const makeFresh = () => make({ seed: String(freshSeed()) });
const toggle = () => (making.value ? playback.toggle() : make());

function RecipeForm() {
  const { generator, seed, loops, density } = setup.value.recipe;
  const submit = () => {
    closeDialog();
    make();
  };
  return (
    <Form onSubmit={submit}>
      <Select
        label={say('maze.method')}
        value={generator}
        options={GENERATORS.map((name) => [name, say(`maze.generator.${name}`)] as const)}
        onChange={(chosen) => make({ generator: chosen })}
      />
      <RecipeSize />
      {generator === 'random' ? (
        <Slider
          label={say('maze.density')}
          range={DENSITY}
          value={density}
          shown={say('common.percent', { value: density })}
          onChange={(value) => changeRecipe({ density: value })}
        />
      ) : (
        <Slider
          label={say('maze.loops')}
          range={LOOPS}
          value={loops}
          shown={say('common.percent', { value: loops })}
          onChange={(value) => changeRecipe({ loops: value })}
        />
      )}
      <label class="field">
        <span>{t(say('maze.seed'))}</span>
        <input
          type="text"
          maxLength={40}
          value={seed}
          onInput={(event) => changeRecipe({ seed: event.currentTarget.value })}
        />
      </label>
      <Button label={say('maze.makeIt')} primary />
    </Form>
  );
}

export const mode: Mode = {
  scene: () =>
    new MakeScene({ maze, making, playback, viewport, shortcuts: { Space: toggle, n: makeFresh } }),
  status: () => tip(say(`maze.generatorNote.${setup.value.recipe.generator}`)),
  Score: () => <SizeStat maze={maze.value} />,
  Actions: () => <IconButton label={say('maze.newMaze')} icon="fresh" onClick={makeFresh} />,
  Overlay: () => <Overlay work={work} viewport={viewport} />,
  Dock: () => (
    <PlaybackDock
      playback={playback}
      step={1 / (making.value?.changes ?? 1)}
      onToggle={toggle}
      disabled={!making.value}
    />
  ),
  Panel: () => (
    <>
      <Section title={say('maze.newMaze')}>
        <RecipeForm />
        <SpeedSlider playback={playback} />
      </Section>
      <FilesSection maze={maze.value} sendsTo={['solve', 'draw']} />
    </>
  ),
  shared: () => ({ ...sharedMaze(maze.value), opensIn: 'solve' }),
  help: {
    rules: [say('maze.rulePerfect'), say('maze.ruleSeed'), say('maze.ruleFiles')],
    keys: () => [
      ['Space', say('common.pause')],
      ['← →', say('maze.oneStep')],
      ['N', say('maze.newMaze')],
      ...VIEW_KEYS,
    ],
  },
};
