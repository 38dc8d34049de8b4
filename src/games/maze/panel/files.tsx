import { useSignal } from '@preact/signals';
import { say, verbatim } from '../../../core/phrase';
import { download } from '../../../platform/files';
import { handOver } from '../../../platform/handover';
import { Button } from '../../../ui/buttons';
import { Switch } from '../../../ui/fields';
import { OpenButtons } from '../../../ui/files';
import { Row } from '../../../ui/layout';
import { warn } from '../../../ui/notice';
import { breadthFirst } from '../rules/breadth-first';
import type { Maze } from '../rules/maze';

import { MAZE_FILE, noWay, SOLUTION_FILE, writeMaze } from '../rules/write';

import { downloadPng, downloadSvg } from './pictures';
import { openWorksheets } from './worksheets';

const RECEIVERS = {
  walk: say('maze.toWalk'),
  solve: say('maze.toSolve'),
  draw: say('maze.toDraw'),
};

type Receiver = keyof typeof RECEIVERS;

interface FilesProps {
  maze: Maze;
  /** The way to save. Without it, a shortest one. */
  path?: Int32Array;
  opens?: boolean;
  sendsTo: Receiver[];
}

export function MazeFiles({ maze, path, opens, sendsTo }: FilesProps) {
  const solved = useSignal(false);
  const way = () => path ?? breadthFirst(maze);
  const sendButton = (mode: Receiver) => (
    <Button key={mode} label={RECEIVERS[mode]} onClick={() => handOver('maze', mode, maze)} />
  );
  const saveSolution = () => {
    const found = way();
    if (found) download(SOLUTION_FILE, writeMaze(maze, found));
    else warn(noWay(maze));
  };
  return (
    <>
      <Row>{sendsTo.map(sendButton)}</Row>
      {sendButton('walk')}
      {opens && <OpenButtons />}
      <Button
        label={say('common.download', { name: MAZE_FILE })}
        icon="download"
        onClick={() => download(MAZE_FILE, writeMaze(maze))}
      />
      <Button
        label={say('common.download', { name: SOLUTION_FILE })}
        icon="download"
        onClick={saveSolution}
      />
      <Button
        label={say('maze.print.title')}
        icon="download"
        onClick={() => openWorksheets(maze)}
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
          onClick={() => downloadPng(maze, solved.value ? way() : undefined)}
        />
        <Button
          label={say('maze.printable')}
          icon="download"
          onClick={() => downloadSvg(maze, solved.value ? way() : undefined)}
        />
      </Row>
    </>
  );
}
