import { computed } from '@preact/signals';
import { say } from '../../../core/language/phrase';
import type { Unbind } from '../../../core/unbind';
import type { Host } from '../../../session/host';
import { Workspace } from '../../../session/workspace';
import { classicSetupFormat, mazeFormat } from '../rules/formats';
import { cornerToCorner, runsCornerToCorner, type Maze } from '../rules/maze';
import { momentOf, SEARCH_FRACTION } from '../rules/solving/moment';
import { solvableMatrix } from '../rules/generating/random-matrix';
import type { Trace } from '../rules/solving/trace';
import { AnswerChecker } from './answer-checker';
import { MazeOpener } from './maze-opener';
import { handOver } from './handover';
import { asPlaceholder } from './placeholder';
import { SearchMode } from './search';

const firstSize = (host: Host) =>
  host.fieldAspect() > 1 ? { width: 24, height: 16 } : { width: 14, height: 20 };

/** The school exercise: a matrix that is solved breadth-first, always from corner to corner. */
export class ClassicMode extends SearchMode<Trace, Workspace<Maze>> {
  readonly setup = this.host.stored(classicSetupFormat, () => ({
    ...firstSize(this.host),
    pureChance: false,
    letters: true,
  }));
  /**
   * The maze that is solved. The stored maze keeps the ends of its file, because the pupils may have been given those.
   */
  private readonly fromCornerToCorner = computed(() => {
    const stored = this.session.state;
    return runsCornerToCorner(stored) ? stored : cornerToCorner(stored, stored.walls);
  });
  private readonly opener = new MazeOpener(this.host, this.work, {
    use: (maze, origin) => this.use(maze, origin),
    remarkOn: (maze) => this.remarkOn(maze),
  });
  readonly files = new AnswerChecker(this.host, this.opener, () => this.session.state, {
    offersCorners: true,
  });
  readonly trace = this.found;
  readonly moment = computed(() =>
    this.trace.value
      ? momentOf(this.trace.value, this.animation.position.value)
      : { step: 0, drawn: 0 },
  );
  readonly isOver = computed(
    () =>
      this.trace.value !== undefined &&
      this.animation.position.value >= (this.trace.value.path ? 1 : SEARCH_FRACTION),
  );

  constructor(host: Host) {
    const first = () => asPlaceholder(solvableMatrix(firstSize(host), host.freshRandom()));
    super(
      host,
      'classic',
      new Workspace(host, { format: mazeFormat, key: 'maze:classic', first, hasWork: () => false }),
    );
  }

  override get maze(): Maze {
    return this.fromCornerToCorner.value;
  }

  get steps(): number {
    return this.trace.value?.steps ?? 1;
  }

  override open(): Unbind {
    const close = super.open();
    const remark = this.remarkOn(this.session.state);
    if (remark) this.host.tell(remark.text, remark.action);
    return close;
  }

  override advance(elapsed: number): boolean {
    const wasOver = this.isOver.peek();
    const isMoving = super.advance(elapsed);
    if (!wasOver && this.isOver.value) this.host.playSound(this.trace.value?.path ? 'win' : 'lose');
    return isMoving;
  }

  protected make(): Promise<Maze | undefined> {
    const { width, height, pureChance } = this.setup.value;
    return this.work.run('matrix', {
      size: { width, height },
      seed: this.host.freshSeed(),
      pureChance,
    });
  }

  protected search(maze: Maze): Promise<Trace | undefined> {
    return this.work.run('search', maze);
  }

  private remarkOn(maze: Maze) {
    if (runsCornerToCorner(maze)) return undefined;
    const action = { label: say('maze.toSolve'), run: () => handOver(this.host, 'solve', maze) };
    return { text: say('maze.classicCorners'), action: this.host.isEmbedded ? undefined : action };
  }
}
