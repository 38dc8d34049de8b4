import { useSignal } from '@preact/signals';
import { csvOf } from '../../../core/csv';
import { say } from '../../../core/phrase';
import { excerpt } from '../../../core/refusal';
import { together } from '../../../core/unbind';
import { download } from '../../../platform/files';
import { language, t } from '../../../platform/language';
import { Button } from '../../../ui/buttons';
import { closeDialog, openDialog } from '../../../ui/dialog';
import { Switch } from '../../../ui/fields';
import { chooseFile } from '../../../ui/files';
import { Icon } from '../../../ui/icons';
import { Note, Row } from '../../../ui/layout';
import type { Marking } from '../modes/answers';
import type { Verdict } from '../rules/checking/check';
import type { Report } from '../rules/checking/files';
import { outcomeOf, strictly } from '../rules/checking/marks';
import { GridPicture } from './grid-picture';
import './maze.css';

const TABLE_FILE = 'answers.csv';
const COLUMNS = ['file', 'verdict', 'steps', 'shortest', 'remark'] as const;

/** Without its maze, an answer that holds together may still go through walls. */
const standingOf = (verdict: Verdict, source: Report['source']) =>
  source.kind === 'answer' && !verdict.fault ? 'unbroken' : outcomeOf(verdict);

const outcomeText = (verdict: Verdict, source: Report['source']) =>
  t(say(`maze.check.is.${standingOf(verdict, source)}`));

const ICONS = { right: 'tick', unbroken: 'help', wrong: 'close', unreadable: 'close' } as const;

function tableOf({ answers, shortest, source }: Report): string {
  const rows = answers.map(({ name, verdict }) => [
    name,
    outcomeText(verdict, source),
    verdict.steps ?? '',
    shortest ?? '',
    t(verdict.text),
  ]);
  // The mark tells a spreadsheet that this is UTF-8.
  return `\ufeff${csvOf([COLUMNS.map((column) => t(say(`maze.check.column.${column}`))), ...rows], language.value)}`;
}

function Answers({ report, solve }: Marking) {
  const { maze, source, shortest } = report;
  const [chosen, isStrict] = [useSignal(0), useSignal(false)];
  const answers = report.answers.map(({ name, verdict }) => ({
    name,
    verdict: isStrict.value ? strictly(verdict, shortest) : verdict,
  }));
  const { marked, cell } = answers[chosen.value].verdict;
  const right = answers.filter(({ verdict }) => !verdict.fault).length;
  return (
    <>
      <Note
        text={
          source.kind === 'file'
            ? say('maze.check.from.file', { name: excerpt(source.name, 60) })
            : say(`maze.check.from.${source.kind}`)
        }
      />
      <GridPicture maze={maze} way={marked} ends={maze} fault={cell} />
      {answers.length > 1 && (
        <p role="status">{t(say('maze.check.tally', { right, all: answers.length }))}</p>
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
      <Switch
        label={say('maze.check.onlyShortest')}
        value={isStrict.value}
        onChange={(on) => (isStrict.value = on)}
      />
      <Row>
        <Button
          label={say('common.download', { name: TABLE_FILE })}
          icon="download"
          onClick={() => download(TABLE_FILE, tableOf({ ...report, answers }))}
        />
        {solve && (
          <Button label={say('maze.toSolve')} primary onClick={together(closeDialog, solve)} />
        )}
      </Row>
    </>
  );
}

export const openAnswers = (marking: Marking) =>
  openDialog(say('maze.check.title'), () => <Answers {...marking} />);

export const CheckButton = () => (
  <>
    <Button label={say('maze.check.choose')} icon="tick" onClick={chooseFile} />
    <Note text={say('maze.check.how')} />
  </>
);
