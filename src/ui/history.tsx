import { say } from '../core/language/phrase';
import type { Undoable } from '../session/history';
import { IconButton } from './buttons';

export function UndoButtons({ history }: { history: Undoable }) {
  return (
    <>
      <IconButton
        label={say('common.undo')}
        icon="undo"
        disabled={!history.canUndo}
        onClick={() => history.undo()}
      />
      <IconButton
        label={say('common.redo')}
        icon="redo"
        disabled={!history.canRedo}
        onClick={() => history.redo()}
      />
    </>
  );
}
