import { useSignal } from '@preact/signals';
import { say, verbatim, type Phrase } from '../../../core/language/phrase';
import { download } from '../../../platform/files';
import { Button, OtherModeButton } from '../../../ui/buttons';
import { Switch } from '../../../ui/fields';
import { OpenButtons } from '../../../ui/files';
import { Note, Row } from '../../../ui/layout';
import { warn } from '../../../ui/notice';
import type { AnswerChecker } from '../modes/answer-checker';
import { handOut } from '../modes/placeholder';
import type { Workshop } from '../modes/workshop';
import { breadthFirst } from '../rules/solving/breadth-first';

import { MAZE_FILE, SOLUTION_FILE, writeMaze } from '../rules/files/write';
import { noPathText } from '../rules/solving/no-path';

import { CheckButton } from './answers';
import { downloadPng, downloadSvg } from './pictures';
import { openWorksheets } from './worksheets';

interface FilesProps {
  workshop: Workshop;
  checker: AnswerChecker;
  /** The path to save as the solution. The default is a shortest path. */
  path?: Int32Array;
  /** The name of the solver that found that path. */
  solver?: Phrase;
}

export function MazeFiles({ workshop, checker, path, solver }: FilesProps) {
  const maze = workshop.state;
  const solved = useSignal(false);
  const solution = () => path ?? breadthFirst(maze);

  const saveSolution = () => {
    const found = solution();
    if (found) download(SOLUTION_FILE, writeMaze(handOut(maze), found));
    else warn(noPathText(maze));
  };
  return (
    <>
      <OtherModeButton label={say('maze.toWalk')} onClick={() => workshop.sendToWalk()} />
      <OpenButtons />
      <Button
        label={say('common.download', { name: MAZE_FILE })}
        icon="download"
        onClick={() => download(MAZE_FILE, writeMaze(handOut(maze)))}
      />
      <Button
        label={say('common.download', { name: SOLUTION_FILE })}
        icon="download"
        onClick={saveSolution}
      />
      {solver && <Note text={say('maze.wayOf', { solver })} />}
      <Button
        label={say('maze.print.title')}
        icon="download"
        onClick={() => openWorksheets(handOut(maze))}
      />
      <Switch
        label={say('maze.withSolution')}
        value={solved.value}
        onChange={(on) => (solved.value = on)}
      />
      <Row>
        <Button
          label={verbatim('PNG')}
          icon="download"
          onClick={() => downloadPng(handOut(maze), solved.value ? solution() : undefined)}
        />
        <Button
          label={say('maze.printable')}
          icon="download"
          onClick={() => downloadSvg(handOut(maze), solved.value ? solution() : undefined)}
        />
      </Row>
      <CheckButton checker={checker} />
    </>
  );
}
