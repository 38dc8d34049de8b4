import { signal } from '@preact/signals';
import { requireAtMost } from '../../../core/limits';
import { say } from '../../../core/phrase';
import type { Host } from '../../../session/host';
import type { OpenedFile } from '../../../session/mode';
import type { Report } from '../rules/checking/files';
import { isPicture } from '../rules/file-kinds';
import type { Maze } from '../rules/maze';
import type { MazeOpener } from './files';
import type { MazeJobs } from './jobs';

const MOST_ANSWERS = 500;

/** Judged answers, waiting to be shown. */
export interface Marking {
  report: Report;
  /** Goes on to our own way through the maze. */
  solve?: () => void;
}

/** Makes an opener judge answers: several files at once, or one that holds a way. */
export function withAnswers(host: Host, opener: MazeOpener, onScreen: () => Maze) {
  const marking = signal<Marking | undefined>();
  // Its own worker, so that the search on the screen goes on.
  const work = host.newWork<MazeJobs>();

  async function openAll(files: OpenedFile[]): Promise<unknown> {
    requireAtMost(files.length, MOST_ANSWERS, say('maze.check.title'));
    const [first] = files;
    if (files.length === 1 && (first.origin.kind === 'link' || isPicture(first.bytes)))
      return opener.open(first);
    const named = files.map(({ name, bytes }) => ({ name, bytes }));
    const report = await work.run('check', { files: named, onScreen: onScreen() });
    if (report === 'none') return opener.open(first);
    if (!report) return;
    const { source, maze, answers } = report;
    const hasGrid = files.length === 1 && answers[0].verdict.marked.length > 0;
    const solve = hasGrid
      ? () => opener.open(first)
      : source.kind === 'file'
        ? () => opener.take(maze, first.origin, [])
        : undefined;
    // A file that holds is simply opened, and its own way is shown over ours.
    const isOpened = source.kind === 'answer' && !answers[0].verdict.fault;
    if (isOpened) await solve?.();
    marking.value = {
      report,
      solve: solve && (isOpened ? () => undefined : () => void host.tryLater(solve)),
    };
  }
  return { ...opener, open: (file: OpenedFile) => openAll([file]), openAll, marking };
}
