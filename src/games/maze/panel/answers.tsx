import { useSignal } from '@preact/signals';
import { csvFileOf } from '../../../core/text/csv';
import { visible } from '../../../core/text/invisible';
import { say } from '../../../core/language/phrase';
import { excerpt } from '../../../core/refusal';
import { together } from '../../../core/unbind';
import { download } from '../../../platform/files';
import { language, t } from '../../../platform/language';
import { Button, OtherModeButton } from '../../../ui/buttons';
import { closeDialog, openDialog } from '../../../ui/dialog';
import { chooseFilesFor } from '../../../ui/files';
import { Note, Row } from '../../../ui/layout';
import type { AnswerChecker } from '../modes/answer-checker';
import type { AnswerTable, Source } from '../modes/answer-dialogs';
import {
  countRight,
  outcomeOf,
  outcomeText,
  onlyIfShortest,
  summaryOf,
  type Verdict,
} from '../rules/checking/verdict';
import { AnswerList, ShortestSwitch } from './answer-list';
import { GridPicture } from './grid-picture';
import { showMarking } from './marking/open-marking';

const TABLE_FILE = 'answers.csv';
const COLUMNS = ['file', 'verdict', 'steps', 'shortest', 'remark'] as const;

/** If the maze was read from the answer itself, a valid path is only called unbroken, since it may go through walls. */
const isUnchecked = (verdict: Verdict, source: Source) =>
  source.kind === 'answer' && !verdict.fault;

const resultOf = (verdict: Verdict, source: Source) =>
  isUnchecked(verdict, source) ? say('maze.check.is.unbroken') : outcomeText(verdict);

function tableOf({ answers, shortest, source }: AnswerTable): string {
  const rows = answers.map(({ name, verdict }) => [
    visible(name),
    t(resultOf(verdict, source)),
    verdict.steps ?? '',
    shortest ?? '',
    t(verdict.text),
  ]);
  const headings = COLUMNS.map((column) => t(say(`maze.check.column.${column}`)));
  return csvFileOf([headings, ...rows], language.value);
}

function Answers(table: AnswerTable) {
  const { maze, source, shortest, leftOut, solve, chooseAgain, ends, switchEnds } = table;
  const chosen = useSignal(0);
  const isStrict = useSignal(false);
  const answers = table.answers.map(({ name, verdict }) => ({
    name,
    verdict: isStrict.value ? onlyIfShortest(verdict, shortest) : verdict,
  }));
  const shown = answers.at(chosen.value)?.verdict;
  const right = countRight(answers);
  const unsure = answers.filter(({ verdict }) => outcomeOf(verdict) === 'unsure').length;
  const names = leftOut.map((name) => excerpt(name, 60)).join(', ');
  return (
    <div class="marking">
      <div class="marking-maze">
        <div class="maze-source">
          <Note
            text={
              source.kind === 'file'
                ? say('maze.check.from.file', { name: excerpt(source.name, 60) })
                : say(`maze.check.from.${source.kind}`)
            }
          />
          {source.kind !== 'answer' && (
            <Button label={say('maze.check.otherMaze')} onClick={chooseAgain} />
          )}
        </div>
        {ends && switchEnds && (
          <div class="maze-source">
            <Note text={say(`maze.check.endsUsed.${ends}`)} />
            <Button
              label={say(`maze.check.use.${ends === 'own' ? 'corners' : 'own'}`)}
              onClick={together(closeDialog, switchEnds)}
            />
          </div>
        )}
      </div>
      <div class="marking-picture">
        <GridPicture maze={maze} path={shown?.marked} ends={maze} fault={shown?.cell} />
      </div>
      <div class="marking-list">
        {answers.length > 1 && (
          <p role="status">
            {t(say('maze.check.tally', { right, all: answers.length }))}
            {unsure > 0 && ` ${t(say('maze.check.unsureTally', { unsure }))}`}
          </p>
        )}
        <AnswerList
          lines={answers.map(({ name, verdict }) => ({
            name,
            look: isUnchecked(verdict, source) ? 'unsure' : summaryOf(verdict),
            result: resultOf(verdict, source),
            remark: verdict.text,
          }))}
          chosen={chosen.value}
          onChoose={(index) => (chosen.value = index)}
        />
      </div>
      <div class="marking-actions">
        {names && <Note text={say('maze.check.leftOut', { names })} />}
        <ShortestSwitch isOn={isStrict} />
        <Row>
          <Button
            label={say('common.download', { name: TABLE_FILE })}
            icon="download"
            onClick={() => download(TABLE_FILE, tableOf({ ...table, answers }))}
          />
          <OtherModeButton
            label={say('maze.toSolve')}
            primary
            onClick={together(closeDialog, solve)}
          />
        </Row>
      </div>
    </div>
  );
}

export const openAnswers = (table: AnswerTable) =>
  openDialog(say('maze.check.title'), () => <Answers {...table} />);

export const CheckButton = ({ checker }: { checker: AnswerChecker }) => (
  <>
    <Button
      label={say('maze.check.choose')}
      icon="tick"
      onClick={() => chooseFilesFor(checker.asAnswers)}
    />
    <Note text={say('maze.check.how')} />
    <Button
      label={say('classroom.marking')}
      icon="open"
      onClick={() => showMarking({ onScreen: checker.onScreen() })}
    />
  </>
);
