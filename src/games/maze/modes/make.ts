import { signal } from '@preact/signals';
import { sameBytes } from '../../../core/bytes';
import type { Size } from '../../../core/limits';
import { say } from '../../../core/phrase';
import type { Host } from '../../../session/host';
import type { Mode, SharedFile } from '../../../session/mode';
import { Workspace } from '../../../session/workspace';
import { mazeFormat } from '../rules/formats';
import { generate, type Making, type Recipe } from '../rules/generate';
import { durationOf } from '../rules/moment';
import { MazeAnimation } from './animation';
import { sharedMaze } from './files';
import type { MazeJobs } from './jobs';
import { atFirstSize, changeRecipe, mazeSetup } from './setup';

export class MakeMode implements Mode {
  readonly setup = mazeSetup(this.host);
  /** The order in which the maze was made. It is not stored, so a maze from an earlier visit is shown finished. */
  readonly making = signal<Making | undefined>();
  readonly work = this.host.newWork<MazeJobs>();
  readonly animation = new MazeAnimation(this.host, 'make', () => 0.7 * durationOf(this.steps));
  readonly session = new Workspace(this.host, {
    format: mazeFormat,
    key: 'maze:make',
    first: () =>
      (this.making.value = generate(atFirstSize(this.setup.value.recipe), { logs: true })).maze,
    hasWork: () => false,
    onReplaced: () => (this.making.value = undefined),
  });

  constructor(private readonly host: Host) {
    this.setup.save();
    this.session.save();
    if (!this.making.value) this.animation.seek(1, false);
  }

  get steps(): number {
    return this.making.value?.changes ?? 1;
  }

  shared(): SharedFile {
    return { ...sharedMaze(this.session.state), opensIn: 'solve' };
  }

  make(changes: Partial<Recipe> = {}): void {
    this.host.clearScreen();
    changeRecipe(this.setup, changes);
    void this.host.tryLater(async () => {
      const making = await this.generate();
      if (!making) return;
      await this.session.replace(making.maze, { kind: 'fresh' });
      this.show(making);
    });
  }

  makeFresh(): void {
    this.make({ seed: String(this.host.freshSeed()) });
  }

  togglePlaying(): void {
    if (this.making.value) this.animation.toggle();
    else void this.host.tryLater(() => this.makeAgain());
  }

  /** The settings give the same maze again, unless they have been changed since. */
  private async makeAgain(): Promise<void> {
    const { width, height, walls } = this.session.state;
    const making = await this.generate({ width, height });
    if (!making) return;
    if (sameBytes(making.maze.walls, walls)) return this.show(making);
    if (await this.host.ask({ text: say('maze.confirmRemake'), agree: say('common.replace') }))
      this.make();
  }

  private generate(size?: Size): Promise<Making | undefined> {
    return this.work.run('generate', {
      recipe: { ...this.setup.value.recipe, ...size },
      logs: true,
    });
  }

  private show(making: Making): void {
    this.making.value = making;
    this.animation.start();
  }
}
