import { resolve } from 'node:path';
import { STARTER_LANGUAGES, starterOf } from '../../bots/starters';
import { say } from '../../core/language/phrase';
import { MEGABYTE } from '../../core/limits';
import { oneOf, type Command } from '../command';
import { readBytes, shownName, STANDARD_STREAM } from '../files';
import { writeOutput } from '../output';
import { botGameOf } from './bot';

export const botNew: Command = {
  help: say('command.botNewHelp'),
  flags: ['output'],
  switches: ['force'],
  operands: 2,
  run(call) {
    const { output } = call.flags;
    const game = botGameOf(call);
    const language = oneOf('bot new', call.operands.at(1) ?? 'python', STARTER_LANGUAGES);
    const { file, command } = starterOf(game, language, output);
    const path = output ?? file;
    const content = readBytes(resolve(__dirname, '../web/starters', file), MEGABYTE);
    writeOutput(call, { path, content });
    if (path !== STANDARD_STREAM)
      console.error(call.translate(say('bot.wroteStarter', { name: shownName(path), command })));
    return 0;
  },
};
