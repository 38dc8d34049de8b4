import { say, verbatim } from '../../../core/language/phrase';
import { download } from '../../../platform/files';
import { Button } from '../../../ui/buttons';
import { OpenButtons } from '../../../ui/files';
import { Note, Row } from '../../../ui/layout';
import type { ModernMode } from '../modes/modern';
import { writeBoard } from '../rules/files/board-file';
import { gameFormat } from '../rules/formats';
import { fromTheStart } from '../rules/game';
import { writeMbf } from '../rules/files/mbf';
import { SlotList } from './slots';

export function BoardFiles({ mode }: { mode: ModernMode }) {
  const { board, start = 0 } =
    fromTheStart(mode.session.replay.value?.subject ?? mode.session.state) ?? {};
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
              onClick={() => download('mines-game.json', gameFormat.encode(mode.current()))}
            />
          </Row>
        </>
      )}
      <SlotList slots={mode.slots} />
    </>
  );
}
