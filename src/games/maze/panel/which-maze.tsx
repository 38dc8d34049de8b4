import { say } from '../../../core/language/phrase';
import { excerpt } from '../../../core/refusal';
import { together } from '../../../core/unbind';
import { t } from '../../../platform/language';
import { Button } from '../../../ui/buttons';
import { closeDialog, openDialog } from '../../../ui/dialog';
import { chooseFilesFor } from '../../../ui/files';
import { Icon } from '../../../ui/icons';
import { Note } from '../../../ui/layout';
import type { MazeOption, MazeQuestion } from '../modes/answer-dialogs';
import { GridPicture } from './grid-picture';
import './answers.css';

/** Only this many options get a picture. Each takes megabytes, and hundreds of pupils may each have sent a maze. */
const MOST_PICTURES = 12;

function remarkOn({ maze, matches }: MazeOption) {
  if (!maze) return say('maze.check.aPicture');
  const size = `${maze.width}×${maze.height}`;
  return matches === undefined
    ? say('maze.check.opensIt', { size })
    : say('maze.check.matches', { size, matches });
}

function WhichMaze({ text, options, refused, otherFile }: MazeQuestion) {
  return (
    <>
      <p>{t(text)}</p>
      {refused.map(({ name, reason }, index) => (
        <Note
          key={index}
          text={say('maze.check.mazeRefused', { name: excerpt(name, 60), reason })}
        />
      ))}
      {options.map((option, index) => (
        <button
          key={index}
          type="button"
          class="button maze-option"
          onClick={together(closeDialog, option.choose)}
        >
          {option.maze && index < MOST_PICTURES ? (
            <GridPicture maze={option.maze} ends={option.maze} />
          ) : (
            <Icon name="picture" />
          )}
          <span>
            <b>
              <bdi>
                {option.name === undefined
                  ? t(option.title ?? say('maze.check.onScreen'))
                  : excerpt(option.name, 60)}
              </bdi>
            </b>
            <small>{t(remarkOn(option))}</small>
          </span>
        </button>
      ))}
      <Button
        label={say('maze.check.otherFile')}
        icon="open"
        onClick={() => chooseFilesFor(otherFile)}
      />
    </>
  );
}

export const openWhichMaze = (question: MazeQuestion) =>
  openDialog(say('maze.check.whichMaze'), () => <WhichMaze {...question} />);
