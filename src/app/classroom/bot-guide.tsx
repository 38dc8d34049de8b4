// The dialog that gets a student from nothing to a bot whose game they can watch.
import { useSignal } from '@preact/signals';
import { say, verbatim } from '../../core/language/phrase';
import { STARTER_LANGUAGES, starterOf, type StarterLanguage } from '../../bots/starters';
import { t } from '../../platform/language';
import { BOT_GAME_IDS, type BotGameId } from '../../rooms/protocol/bots';
import { Button } from '../../ui/buttons';
import { CopyButton, CopyText } from '../../ui/copy';
import { openDialog } from '../../ui/dialog';
import { Choice } from '../../ui/fields';
import { chooseFile } from '../../ui/files';
import { Icon } from '../../ui/icons';
import { Note } from '../../ui/layout';

const LANGUAGE_NAMES = { python: 'Python', javascript: 'JavaScript' };

function BotGuide() {
  const game = useSignal<BotGameId>('mines');
  const language = useSignal<StarterLanguage>('python');
  const { file, command } = starterOf(game.value, language.value);
  return (
    <>
      <Choice
        label={say('app.games')}
        value={game.value}
        options={BOT_GAME_IDS.map((id) => [id, say(`classroom.botGame.${id}`)])}
        onChange={(chosen) => (game.value = chosen)}
      />
      <Note text={say(`classroom.botTask.${game.value}`)} />
      <ol class="bot-steps">
        <li>
          <p>{t(say('classroom.botStep.get'))}</p>
          <Choice
            label={say('classroom.botLanguage')}
            value={language.value}
            options={STARTER_LANGUAGES.map((each) => [each, verbatim(LANGUAGE_NAMES[each])])}
            onChange={(chosen) => (language.value = chosen)}
          />
          <a class="button" href={`starters/${file}`} download={file}>
            <Icon name="download" />
            {t(say('common.download', { name: file }))}
          </a>
        </li>
        <li>
          <p>{t(say('classroom.botStep.run'))}</p>
          <CopyText text={command} />
          <CopyButton key={command} />
        </li>
        <li>
          <p>{t(say('classroom.botStep.watch'))}</p>
          <Button label={say('classroom.openReplay')} icon="play" onClick={chooseFile} />
        </li>
      </ol>
      <Note text={say('classroom.botTournament')} />
    </>
  );
}

export const openBotGuide = () => openDialog(say('classroom.bots'), BotGuide);
