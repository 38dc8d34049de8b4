import { signal } from '@preact/signals';
import { freshSeed } from '../../../platform/device';
import { playSound } from '../../../platform/sound';
import { Kept } from '../../../platform/storage';
import { Viewport } from '../../../stage/viewport';
import { Button, IconButton } from '../../../ui/buttons';
import { closeDialog } from '../../../ui/dialog';
import { Select, Slider } from '../../../ui/fields';
import { Form, Section } from '../../../ui/layout';
import { common } from '../../../ui/messages';
import type { Mode } from '../../../ui/mode';
import { attemptLater, tip } from '../../../ui/notice';
import { t } from '../../../ui/translate';
import { DENSITY, LOOPS, mazeFormat } from '../rules/formats';
import { generate, GENERATORS, type Making, type Recipe } from '../rules/generate';
import { MakeScene } from '../scene/make-scene';
import { generatorNames, generatorNotes, say } from './messages';
import { Playback, PlaybackDock, SpeedSlider } from './playback';
import { FilesSection, sharedMaze } from './files';
import { Overlay, SizeStat, VIEW_KEYS } from './frame';
import { changeRecipe, setup, RecipeSize } from './setup';
import { newWork } from './work';

/** The order of a maze's making is not stored, so one from an earlier visit is shown finished. */
const making = signal<Making | undefined>();
const playback = new Playback('make');
const viewport = new Viewport();
const work = newWork();
const maze = new Kept(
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
        label={say.method}
        value={generator}
        options={GENERATORS.map((name) => [name, generatorNames[name]] as const)}
        onChange={(chosen) => make({ generator: chosen })}
      />
      <RecipeSize />
      {generator === 'random' ? (
        <Slider
          label={say.density}
          range={DENSITY}
          value={density}
          shown={common.percent({ value: density })}
          onChange={(value) => changeRecipe({ density: value })}
        />
      ) : (
        <Slider
          label={say.loops}
          range={LOOPS}
          value={loops}
          shown={common.percent({ value: loops })}
          onChange={(value) => changeRecipe({ loops: value })}
        />
      )}
      <label class="field">
        <span>{t(say.seed)}</span>
        <input
          type="text"
          maxLength={40}
          value={seed}
          onInput={(event) => changeRecipe({ seed: event.currentTarget.value })}
        />
      </label>
      <Button label={say.makeIt} primary />
    </Form>
  );
}

export const mode: Mode = {
  scene: () =>
    new MakeScene({ maze, making, playback, viewport, shortcuts: { Space: toggle, n: makeFresh } }),
  status: () => tip(generatorNotes[setup.value.recipe.generator]),
  Score: () => <SizeStat maze={maze.value} />,
  Actions: () => <IconButton label={say.newMaze} icon="fresh" onClick={makeFresh} />,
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
      <Section title={say.newMaze}>
        <RecipeForm />
        <SpeedSlider playback={playback} />
      </Section>
      <FilesSection maze={maze.value} sendsTo={['solve', 'draw']} />
    </>
  ),
  shared: () => ({ ...sharedMaze(maze.value), opensIn: 'solve' }),
  help: {
    rules: [say.rulePerfect, say.ruleSeed, say.ruleFiles],
    keys: () => [['Space', common.pause], ['← →', say.oneStep], ['N', say.newMaze], ...VIEW_KEYS],
  },
};
