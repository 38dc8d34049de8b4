import { useSignal } from '@preact/signals';
import { csvOf } from '../../../core/text/csv';
import { visible } from '../../../core/text/invisible';
import { say } from '../../../core/language/phrase';
import { excerpt } from '../../../core/refusal';
import { together } from '../../../core/unbind';
import { download } from '../../../platform/files';
import { language, t } from '../../../platform/language';
import { Button } from '../../../ui/buttons';
import { closeDialog, openDialog } from '../../../ui/dialog';
import { Switch } from '../../../ui/fields';
import { chooseFilesFor } from '../../../ui/files';
import { Icon } from '../../../ui/icons';
import { Note, Row } from '../../../ui/layout';
import type { AnswerChecker } from '../modes/answer-checker';
import type { AnswerTable, Source } from '../modes/answer-dialogs';
import { countRight, outcomeOf, onlyIfShortest, type Verdict } from '../rules/checking/verdict';
import { GridPicture } from './grid-picture';
import './maze.css';
import './answers.css';

const TABLE_FILE = 'answers.csv';
const COLUMNS = ['file', 'verdict', 'steps', 'shortest', 'remark'] as const;

/** If the maze was read from the answer itself, a valid path is only called unbroken, since it may go through walls. */
const standingOf = (verdict: Verdict, source: Source) =>
  source.kind === 'answer' && !verdict.fault ? 'unbroken' : outcomeOf(verdict);

const outcomeText = (verdict: Verdict, source: Source) =>
  t(say(`maze.check.is.${standingOf(verdict, source)}`));

const ICONS = {
  right: 'tick',
  unbroken: 'help',
  unsure: 'help',
  wrong: 'close',
  unreadable: 'close',
} as const;

function tableOf({ answers, shortest, source }: AnswerTable): string {
  const rows = answers.map(({ name, verdict }) => [
    name,
    outcomeText(verdict, source),
    verdict.steps ?? '',
    shortest ?? '',
    t(verdict.text),
  ]);
  // The byte order mark tells a spreadsheet that this is UTF-8.
  return `\ufeff${csvOf([COLUMNS.map((column) => t(say(`maze.check.column.${column}`))), ...rows], language.value)}`;
}

function Answers(table: AnswerTable) {
  const { maze, source, shortest, leftOut, solve, chooseAgain, ends, switchEnds } = table;
  const chosen = useSignal(0);
  const isStrict = useSignal(false);
  const answers = table.answers.map(({ name, verdict }) => ({
    name: visible(name),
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
        <div class="answers">
          {answers.map(({ name, verdict }, index) => (
            <button
              key={index}
              type="button"
              class={standingOf(verdict, source)}
              aria-pressed={index === chosen.value}
              onClick={() => (chosen.value = index)}
            >
              <Icon name={ICONS[standingOf(verdict, source)]} />
              <span>
                <b>
                  <bdi>{name}</bdi>: {outcomeText(verdict, source)}
                </b>
                <small>{t(verdict.text)}</small>
              </span>
            </button>
          ))}
        </div>
      </div>
      <div class="marking-actions">
        {names && <Note text={say('maze.check.leftOut', { names })} />}
        <Switch
          label={say('maze.check.onlyShortest')}
          value={isStrict.value}
          onChange={(on) => (isStrict.value = on)}
        />
        <Row>
          <Button
            label={say('common.download', { name: TABLE_FILE })}
            icon="download"
            onClick={() => download(TABLE_FILE, tableOf({ ...table, answers }))}
          />
          <Button label={say('maze.toSolve')} primary onClick={together(closeDialog, solve)} />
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
  </>
);
