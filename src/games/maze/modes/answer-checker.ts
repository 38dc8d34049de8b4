import { signal } from '@preact/signals';
import { requireAtMost } from '../../../core/limits';
import { say } from '../../../core/language/phrase';
import type { Host } from '../../../session/host';
import type { OpenedFile, Opener } from '../../../session/files';
import type { Candidate, Screen } from '../rules/checking/candidates';
import { matchesOf, type Choice } from '../rules/checking/choose-maze';
import { symbolsOf, type Symbols } from '../rules/checking/drawn-answer';
import { holdsPack } from '../rules/checking/file-names';
import type { Report } from '../rules/checking/report';
import { countRight } from '../rules/checking/verdict';
import { isPicture } from '../rules/files/file-kinds';
import { cornerToCorner, runsCornerToCorner, type Maze } from '../rules/maze';
import { sourceOf, type MazeOpener } from './maze-opener';
import { handOver } from './handover';
import type { MazeJobs } from './jobs';
import {
  ENDS,
  type Ends,
  type AnswerTable,
  type MazeQuestion,
  type Source,
} from './answer-dialogs';
import { isPlaceholder } from './placeholder';

const MOST_ANSWERS = 500;

interface ChosenMaze {
  maze: Maze;
  source: Source;
  symbols?: Symbols;
}

/** The dropped files, divided into the answers to judge and the mazes that are left out. */
interface Batch {
  answers: OpenedFile[];
  leftOut: OpenedFile[];
  chooseAgain: () => void;
}

interface Judged extends Pick<AnswerTable, 'ends' | 'switchEnds'> {
  report: Report;
}

const withEnds = (maze: Maze, ends?: Ends) =>
  ends === 'corners' ? cornerToCorner(maze, maze.walls) : maze;

const forWorker = ({ name, bytes }: OpenedFile) => ({ name, bytes });

/** Opens files like a `MazeOpener`, but judges them as answers if there are several, or if one holds a path. */
export class AnswerChecker implements Opener {
  readonly table = signal<AnswerTable | undefined>();
  readonly question = signal<MazeQuestion | undefined>();
  /** Files that hold several mazes with their answers. They are marked as a class's folder is. */
  readonly pack = signal<OpenedFile[] | undefined>();
  /** The checker has a worker of its own, so that it does not cancel the search on the screen. */
  readonly work = this.host.newWork<MazeJobs>();
  readonly maxBytes = this.opener.maxBytes;
  readonly review = this.opener.review;
  /** Opens files that the teacher has chosen as answers. Even a single one then never replaces the teacher's maze. */
  readonly asAnswers = this.openerOf((files) => this.openAll(files, true));
  private opened?: OpenedFile;

  constructor(
    private readonly host: Host,
    private readonly opener: MazeOpener,
    readonly onScreen: () => Maze,
    private readonly rules: { offersCorners?: boolean } = {},
  ) {}

  open(file: OpenedFile): Promise<void> {
    return this.openAll([file]);
  }

  async openAll(files: OpenedFile[], areAnswers = false): Promise<void> {
    requireAtMost(files.length, MOST_ANSWERS, say('maze.check.title'));
    if (files.length === 1) return this.openOne(files[0], areAnswers);
    if (holdsPack(files.map(({ name }) => name))) return void (this.pack.value = files);
    const input = { files: files.map(forWorker), screen: this.screen };
    const choice = await this.work.run('chooseMaze', input);
    if (!choice) return;
    if (choice.chosen) await this.useCandidate(choice.chosen, choice, files);
    else this.askAmong(choice, files);
  }

  private get screen(): Screen {
    const maze = this.onScreen();
    const opened = this.opened && forWorker(this.opened);
    return { maze, opened, isPlaceholder: isPlaceholder(maze) };
  }

  private async openOne(file: OpenedFile, isAnswer: boolean): Promise<void> {
    const { screen } = this;
    if (file.origin.kind === 'link' || (isPicture(file.bytes) && !isAnswer))
      return this.openAsMaze(file);
    const sorted = await this.work.run('classifyFile', { file: forWorker(file), screen });
    if (!sorted) return;
    const { kind, maze, onScreen } = sorted;
    const ask = () => {
      this.question.value = { text: say('maze.check.askOne'), options, refused: [], otherFile };
    };
    const batch = { answers: [file], leftOut: [], chooseAgain: ask };
    const check = () => this.judgeAgainstScreen(batch, onScreen);
    const options = [
      { maze: screen.maze, matches: matchesOf(onScreen), choose: this.asHandler(check) },
      ...(maze
        ? [{ name: file.name, maze, choose: this.asHandler(() => this.openAsMaze(file)) }]
        : []),
    ];
    const otherFile = this.openerOf(([other]) => this.useFile(other, batch));

    if (kind === 'answer' || (isAnswer && !screen.isPlaceholder)) await check();
    else if (kind === 'unclear') ask();
    else if (kind === 'solved' && maze)
      await this.judgeAndShow(batch, { maze, source: { kind: 'answer' } });
    else await this.openAsMaze(file);
  }

  private async openAsMaze(file: OpenedFile): Promise<void> {
    await this.opener.open(file);
    this.opened = file;
  }

  private askAmong(choice: Choice, files: OpenedFile[]): void {
    this.question.value = {
      text: say('maze.check.askMany'),
      refused: choice.refused,
      options: choice.candidates
        .map((candidate) => ({
          name: candidate.file === undefined ? undefined : files[candidate.file].name,
          maze: candidate.maze,
          matches: matchesOf(candidate),
          choose: this.asHandler(() => this.useCandidate(candidate, choice, files)),
        }))
        .sort((a, b) => b.matches - a.matches),
      otherFile: this.openerOf(([other]) => this.useFile(other, this.batchOf(choice, files))),
    };
  }

  /** A file with a maze's name is not a pupil's answer, even if another maze is chosen. */
  private batchOf(choice: Choice, files: OpenedFile[], chosen?: Candidate): Batch {
    const mazes = choice.candidates
      .filter((candidate) => candidate === chosen || candidate.isNamed)
      .flatMap(({ copies }) => copies);
    return {
      answers: files.filter((_, index) => !mazes.includes(index)),
      leftOut: files.filter((_, index) => mazes.includes(index) && index !== chosen?.file),
      chooseAgain: () => this.askAmong(choice, files),
    };
  }

  private useCandidate(candidate: Candidate, choice: Choice, files: OpenedFile[]): Promise<void> {
    const batch = this.batchOf(choice, files, candidate);
    return candidate.file === undefined
      ? this.judgeAgainstScreen(batch, candidate)
      : this.useFile(files[candidate.file], batch);
  }

  /** Reads the maze as if it were opened alone, and so asks the same question if the file is ambiguous. */
  private async useFile(file: OpenedFile, batch: Batch): Promise<void> {
    const reading = await this.work.run('read', { source: await sourceOf(this.host, file) });
    if (!reading) return;
    const use = (maze: Maze) =>
      this.judgeAndShow(batch, {
        maze,
        source: { kind: 'file', name: file.name },
        symbols: reading.grid.kind === 'picture' ? undefined : symbolsOf(reading.grid, maze),
      });
    if (!reading.doubt) return use(reading.maze);
    this.review.value = { reading, confirm: (maze) => void this.host.tryAsync(() => use(maze)) };
  }

  private judgeAgainstScreen(batch: Batch, { symbols }: Candidate): Promise<void> {
    return this.judgeAndShow(batch, {
      maze: this.onScreen(),
      source: { kind: 'screen' },
      symbols,
    });
  }

  private judge({ answers }: Batch, { maze, symbols }: ChosenMaze, ends?: Ends) {
    return this.work.run('report', {
      files: answers.map(forWorker),
      maze: withEnds(maze, ends),
      symbols,
    });
  }

  /**
   * The school exercise hands out every maze from corner to corner. So if a maze has ends of its own, the class may
   * have worked on either pair, and the answers are judged against both.
   */
  private async judgeAndShow(batch: Batch, chosen: ChosenMaze): Promise<void> {
    const own = await this.judge(batch, chosen);
    if (!own) return;
    if (!this.rules.offersCorners || runsCornerToCorner(chosen.maze))
      return this.show(batch, chosen, { report: own });
    const corners = await this.judge(batch, chosen, 'corners');
    if (!corners) return;
    const reports = { own, corners };
    const showWith = (ends: Ends): Promise<void> =>
      this.show(batch, chosen, {
        report: reports[ends],
        ends,
        switchEnds: this.asHandler(() => showWith(ends === 'own' ? 'corners' : 'own')),
      });
    if (countRight(corners.answers) < Math.max(1, countRight(own.answers))) return showWith('own');
    this.question.value = {
      text: say('maze.check.askMany'),
      refused: [],
      options: ENDS.map((ends) => ({
        title: say(`maze.check.ends.${ends}`),
        maze: withEnds(chosen.maze, ends),
        matches: countRight(reports[ends].answers),
        choose: this.asHandler(() => showWith(ends)),
      })),
      otherFile: this.openerOf(([other]) => this.useFile(other, batch)),
    };
  }

  private async show(batch: Batch, { maze, source }: ChosenMaze, judged: Judged): Promise<void> {
    const { answers, leftOut, chooseAgain } = batch;
    const { report, ends, switchEnds } = judged;
    const isOwn = source.kind === 'answer';
    // A single solved maze with a valid path is opened at once, behind the dialog that shows its own path.
    const opensAtOnce = isOwn && !report.answers[0].verdict.fault;
    if (opensAtOnce) await this.openAsMaze(answers[0]);
    const solve = async () => {
      // The school exercise would solve it between other ends than the table shows.
      if (ends === 'own') handOver(this.host, 'solve', maze);
      else if (source.kind === 'file') await this.opener.use(maze, { kind: 'file' });
      else if (isOwn && !opensAtOnce) await this.openAsMaze(answers[0]);
    };
    this.table.value = {
      ...report,
      maze: withEnds(maze, ends),
      source,
      leftOut: leftOut.map(({ name }) => name),
      solve: this.asHandler(solve),
      chooseAgain,
      ends,
      switchEnds,
    };
  }

  /** Turns an action into a button's handler that shows the reason if the action is refused. */
  private asHandler(action: () => unknown): () => void {
    return () => void this.host.tryAsync(action);
  }

  private openerOf(openAll: (files: OpenedFile[]) => Promise<void>): Opener {
    return { maxBytes: this.opener.maxBytes, open: (file) => openAll([file]), openAll };
  }
}
