import { computed, signal } from '@preact/signals';
import { sameBytes } from '../../../core/bytes';
import type { Size } from '../../../core/limits';
import { say } from '../../../core/language/phrase';
import type { Unbind } from '../../../core/unbind';
import { follow } from '../../../session/follow';
import type { Host } from '../../../session/host';
import type { SharedFile } from '../../../session/files';
import type { Mode } from '../../../session/mode';

import { generate, type Generation, type Recipe } from '../rules/generating/generate';
import { durationOf } from '../rules/solving/moment';
import { MazeAnimation } from './animation';
import { AnswerChecker } from './answer-checker';
import { MazeOpener, sharedMaze } from './maze-opener';
import type { MazeJobs } from './jobs';
import { handOut } from './placeholder';
import { atFirstSize, changeRecipe, mazeSetup } from './setup';
import { Workshop } from './workshop';

/** The workshop's Make tab, which plays back a generator's work. */
export class MakeMode implements Mode {
  readonly setup = mazeSetup(this.host);
  /** The order in which the maze was made. It is not stored, so a maze from an earlier visit is shown finished. */
  private readonly made = signal<Generation | undefined>();
  readonly generation = computed(() =>
    this.made.value?.maze === this.session.state ? this.made.value : undefined,
  );
  readonly work = this.host.newWork<MazeJobs>();
  readonly animation = new MazeAnimation(this.host, 'make', () => 0.7 * durationOf(this.steps));
  readonly session = Workshop.shared(
    this.host,
    () =>
      (this.made.value = generate(atFirstSize(this.setup.value.recipe), { keepsOrder: true })).maze,
  );
  readonly files = new AnswerChecker(
    this.host,
    new MazeOpener(this.host, this.work, { use: (maze) => this.session.bring(maze) }),
    () => this.session.state,
  );

  constructor(private readonly host: Host) {}

  open(): Unbind {
    this.setup.save();
    this.session.save();
    return follow(
      () => this.generation.value,
      (generation) => generation ?? this.animation.seek(1, false),
    );
  }

  get steps(): number {
    return this.generation.value?.changes ?? 1;
  }

  shared(): SharedFile {
    return { ...sharedMaze(handOut(this.session.state)), opensIn: 'solve' };
  }

  make(changes: Partial<Recipe> = {}): void {
    this.host.clearScreen();
    changeRecipe(this.setup, changes);
    void this.host.tryAsync(async () => {
      const generation = await this.generate();
      if (generation && (await this.session.bring(generation.maze))) this.show(generation);
    });
  }

  makeFresh(): void {
    this.make({ seed: String(this.host.freshSeed()) });
  }

  togglePlaying(): void {
    if (this.generation.value) this.animation.toggle();
    else void this.host.tryAsync(() => this.makeAgain());
  }

  /**
   * Generates the maze again to get its order. If the settings now give another maze, it asks before it replaces this
   * one.
   */
  private async makeAgain(): Promise<void> {
    const { width, height, walls } = this.session.state;
    const generation = await this.generate({ width, height });
    if (!generation) return;
    if (sameBytes(generation.maze.walls, walls))
      return this.show({ ...generation, maze: this.session.state });
    if (await this.host.ask({ text: say('maze.confirmRemake'), agree: say('common.replace') }))
      this.make();
  }

  private generate(size?: Size): Promise<Generation | undefined> {
    return this.work.run('generate', {
      recipe: { ...this.setup.value.recipe, ...size },
      keepsOrder: true,
    });
  }

  private show(generation: Generation): void {
    this.made.value = generation;
    this.animation.start();
  }
}
