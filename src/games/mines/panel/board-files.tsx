import { looksLikeSave } from '../../../core/format';
import { say, verbatim } from '../../../core/phrase';
import { excerpt } from '../../../core/refusal';
import { download, type OpenedFile } from '../../../platform/files';
import { Button } from '../../../ui/buttons';
import { OpenButtons } from '../../../ui/files';
import { Note, Row, Section } from '../../../ui/layout';
import type { SharedFile } from '../../../ui/mode';
import { safeStartOf } from '../rules/bbbv';
import { boardRows, readBoard } from '../rules/board-text';
import { SIDE } from '../rules/deal';
import { gameFormat, LONGEST_NAME } from '../rules/formats';
import { gameOn } from '../rules/game';
import { looksLikeMbf, readMbf, writeMbf } from '../rules/mbf';
import type { Session } from './session';
import { SlotList } from './slots';

export async function openBoardFile(session: Session, file: OpenedFile): Promise<void> {
  const name = excerpt(file.name, LONGEST_NAME);
  const isMbf = /\.(mbf|abf)$/i.test(file.name) || looksLikeMbf(file.bytes);
  if (!isMbf && looksLikeSave(file.text())) return session.loadText(file.text(), name);
  const board = isMbf ? readMbf(file.bytes, SIDE.max) : readBoard(file.text(), SIDE.max);
  await session.begin(gameOn(board, safeStartOf(board), false), name);
}

/** Files and links show the mines, so taking one in mid-game is help like any other. Says if it was. */
function giveMinesAway(session: Session): boolean {
  const isOpen = !session.replay.value && session.field.value.phase === 'playing';
  if (isOpen) session.game.patch({ helped: true });
  return isOpen;
}

/** A finished game is shared as a replay, and any other as its board from the start. */
export function sharedOf(session: Session): SharedFile {
  const { board, start, moves, setup } = session.game.value;
  const isOpen = giveMinesAway(session);
  const game =
    isOpen && board
      ? gameOn(board, start ?? moves.at(0)?.cell ?? safeStartOf(board), setup.noGuess)
      : (session.replay.value?.subject ?? session.game.value);
  return {
    name: 'mines-game.json',
    content: gameFormat.encode(game),
    about: isOpen ? say('common.linkToStart') : say('common.linkToReplay'),
  };
}

export function BoardFiles({ session }: { session: Session }) {
  const game = session.replay.value?.subject ?? session.game.value;
  const { board } = game;
  const save = (name: string, content: BlobPart) => {
    giveMinesAway(session);
    download(name, content);
  };
  return (
    <Section title={say('common.files')}>
      <OpenButtons />
      {board && (
        <>
          <Note text={say('mines.downloadAs')} />
          <Row>
            <Button
              label={say('mines.asText')}
              onClick={() => save('mines.txt', `${boardRows(board).join('\n')}\n`)}
            />
            <Button label={verbatim('MBF')} onClick={() => save('mines.mbf', writeMbf(board))} />
            <Button
              label={say('mines.asGame')}
              onClick={() => save('mines-game.json', gameFormat.encode(game))}
            />
          </Row>
        </>
      )}
      <SlotList slots={session.slots} />
    </Section>
  );
}
