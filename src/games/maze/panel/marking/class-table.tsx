import { useSignal } from '@preact/signals';
import { joined, say, sentences, verbatim } from '../../../../core/language/phrase';
import { csvFileOf } from '../../../../core/text/csv';
import { visible } from '../../../../core/text/invisible';
import { download } from '../../../../platform/files';
import { language, t } from '../../../../platform/language';
import { Button } from '../../../../ui/buttons';
import { Choice } from '../../../../ui/fields';
import { Note, Row as ButtonRow } from '../../../../ui/layout';
import { countRight, outcomeText, SIGNS, summaryOf } from '../../rules/checking/verdict';
import {
  remarksOn,
  strictly,
  tableOf,
  tallyOf,
  type ClassMarks,
  type Row,
} from '../../rules/marking/marks';
import { AnswerList, ShortestSwitch, type AnswerLine } from '../answer-list';
import { GridPicture } from '../grid-picture';

const TABLE_FILE = 'marks.csv';

function lineOf(row: Row): AnswerLine {
  const { student, marks } = row;
  return {
    name: student || t(say('maze.check.title')),
    look: summaryOf(...marks.map(({ verdict }) => verdict)),
    result:
      marks.length > 1 ? `${countRight(marks)}/${marks.length}` : outcomeText(marks[0].verdict),
    remark: sentences(...remarksOn(row)),
  };
}

/** A student is shown with the smallest maze that has a bad cell, or else with the first that is not right. */
function tellingTask({ marks }: Row): number {
  const withCell = marks.filter(({ verdict }) => verdict.cell !== undefined);
  const [smallest] = withCell.sort(
    (a, b) => (a.maze?.walls.length ?? 0) - (b.maze?.walls.length ?? 0),
  );
  return Math.max(
    0,
    marks.findIndex((mark) => (withCell.length > 0 ? mark === smallest : mark.verdict.fault)),
  );
}

export function ClassTable({ marks, onAnother }: { marks: ClassMarks; onAnother: () => void }) {
  const chosen = useSignal<{ student: number; task?: number }>({ student: 0 });
  const isStrict = useSignal(false);
  const rows = marks.rows.map((row) =>
    isStrict.value ? { ...row, marks: row.marks.map(strictly) } : row,
  );
  const { student, task = tellingTask(rows[student]) } = chosen.value;
  const row = rows[student];
  const { maze, verdict } = row.marks[task];
  const save = () =>
    download(TABLE_FILE, csvFileOf(tableOf({ ...marks, rows }, t), language.value));
  return (
    <div class="marking class-marks">
      <div class="marking-maze">
        {marks.notes.map((note, index) => (
          <Note key={index} text={note} />
        ))}
      </div>
      <div class="marking-picture">
        {row.marks.length > 1 && (
          <Choice
            label={verbatim(visible(row.student))}
            value={task}
            options={row.marks.map((mark, index) => [
              index,
              verbatim(`${SIGNS[summaryOf(mark.verdict)]} ${visible(mark.task)}`),
            ])}
            onChange={(index) => (chosen.value = { student, task: index })}
          />
        )}
        {maze && <GridPicture maze={maze} path={verdict.marked} ends={maze} fault={verdict.cell} />}
        <p class="note" aria-live="polite">
          {t(
            row.marks.length > 1
              ? verdict.text
              : joined([visible(row.student), verdict.text], ': '),
          )}
        </p>
      </div>
      <div class="marking-list">
        <p role="status">{t(tallyOf(rows))}</p>
        <AnswerList
          lines={rows.map(lineOf)}
          chosen={student}
          onChoose={(index) => (chosen.value = { student: index })}
        />
      </div>
      <div class="marking-actions">
        <ShortestSwitch isOn={isStrict} />
        <ButtonRow>
          <Button label={say('marking.another')} icon="open" onClick={onAnother} />
          <Button
            label={say('common.download', { name: TABLE_FILE })}
            icon="download"
            primary
            onClick={save}
          />
        </ButtonRow>
      </div>
    </div>
  );
}
