import { say, verbatim } from '../../../core/language/phrase';
import { download } from '../../../platform/files';
import { Button } from '../../../ui/buttons';
import { OpenButtons } from '../../../ui/files';
import { Note, Row } from '../../../ui/layout';
import { watchedOrOwnLog } from '../modes/logs';
import type { ModernMode } from '../modes/modern';
import { writeBoard } from '../rules/files/board-file';
import { writeMbf } from '../rules/files/mbf';
import { sameBoardSetup } from '../rules/modern/rules';
import { SlotList } from './slots';

export function BoardFiles({ mode }: { mode: ModernMode }) {
  const { board, start = 0 } = sameBoardSetup(watchedOrOwnLog(mode.session));
  return (
    <>
      <OpenButtons />
      {board && (
        <>
          <Note text={say('mines.downloadAs')} />
          <Row>
            <Button
              label={say('mines.asText')}
              onClick={() => download('mines.txt', writeBoard(board, start))}
            />
            <Button
              label={verbatim('MBF')}
              onClick={() => download('mines.mbf', writeMbf(board))}
            />
            <Button
              label={say('mines.asGame')}
              onClick={() => download('mines-game.json', mode.files.saveText())}
            />
          </Row>
        </>
      )}
      <SlotList slots={mode.slots} />
    </>
  );
}
