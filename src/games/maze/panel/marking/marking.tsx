// The dialog in which a teacher marks a class from its folder.
import { signal } from '@preact/signals';
import { useRef } from 'preact/hooks';
import { say, type Phrase } from '../../../../core/language/phrase';
import { Refusal } from '../../../../core/refusal';
import { Background } from '../../../../platform/background';
import { t } from '../../../../platform/language';
import { Button } from '../../../../ui/buttons';
import { openDialog } from '../../../../ui/dialog';
import { Icon } from '../../../../ui/icons';
import { Note } from '../../../../ui/layout';
import { tryAsync } from '../../../../ui/notice';
import type { markingJobs } from '../../modes/marking-jobs';
import type { ClassMarks } from '../../rules/marking/marks';
import type { Maze } from '../../rules/maze';
import { chosenItems, droppedItem, readClass, type Item } from './class-in-page';
import { ClassTable } from './class-table';
import './marking.css';

export interface MarkingSource {
  dropped?: FileSystemEntry[];
  files?: File[];
  /** The maze on the screen, which the class may have been given. */
  onScreen?: Maze;
}

type Stage = { marks?: ClassMarks; problem?: Phrase; isWorking?: boolean };

const EXAMPLE = `class/
├─ labirent.txt
├─ Ayşe/labirent_cozum.txt
└─ Bence/labirent_cozum.txt`;

const COMMAND = 'recess-arcade maze mark class --run "python3 main.py"';

const work = new Background<typeof markingJobs>(
  () => new Worker(new URL('../../marking-worker.ts', import.meta.url)),
);

function FolderChooser({ stage, onChosen }: { stage: Stage; onChosen: (files: File[]) => void }) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <div class="drop-zone">
        <Icon name="open" />
        <p>{t(say('marking.drop'))}</p>
        <Button label={say('marking.choose')} primary onClick={() => input.current?.click()} />
        <input
          ref={input}
          type="file"
          hidden
          {...{ webkitdirectory: true }}
          onChange={({ currentTarget }) => onChosen([...(currentTarget.files ?? [])])}
        />
      </div>
      <p class="problem" role="alert">
        {stage.problem && t(stage.problem)}
      </p>
      <pre class="sample">{EXAMPLE}</pre>
      <Note text={say('marking.how')} />
      <Note text={say('marking.toRun')} />
      <pre class="sample">{COMMAND}</pre>
    </>
  );
}

export function openMarking({ dropped, files, onScreen }: MarkingSource = {}): void {
  const stage = signal<Stage>({});
  let isOpen = true;

  async function mark(items: Item[], notes: Phrase[] = []): Promise<void> {
    stage.value = { isWorking: true };
    try {
      const folder = await readClass(items);
      const marks = isOpen ? await work.run('markClass', { folder, onScreen }) : undefined;
      stage.value = { marks: marks && { ...marks, notes: [...marks.notes, ...notes] } };
    } catch (error) {
      stage.value = { problem: error instanceof Refusal ? error.phrase : undefined };
      if (!(error instanceof Refusal)) throw error;
    }
  }

  const onChosen = (chosen: File[]) =>
    void tryAsync(() => mark(chosenItems(chosen), [say('marking.emptyUnseen')]));

  function Marking() {
    const { marks, isWorking } = stage.value;
    if (marks) return <ClassTable marks={marks} onAnother={() => (stage.value = {})} />;
    if (isWorking) return <progress aria-label={t(say('common.working'))} />;
    return <FolderChooser stage={stage.value} onChosen={onChosen} />;
  }

  openDialog(say('classroom.marking'), Marking, () => {
    isOpen = false;
    work.cancel();
  });
  const items = dropped?.map(droppedItem) ?? (files && chosenItems(files));
  if (items) void tryAsync(() => mark(items));
}
