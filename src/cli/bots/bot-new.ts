import { resolve } from 'node:path';
import { say } from '../../core/language/phrase';
import { MEGABYTE } from '../../core/limits';
import { oneOf, type Command } from '../command';
import { readBytes, shownName, STANDARD_STREAM } from '../files';
import { writeOutput } from '../output';
import { botGameOf } from './bot';

const LANGUAGES = {
  python: { extension: 'py', interpreter: process.platform === 'win32' ? 'py' : 'python3' },
  javascript: { extension: 'mjs', interpreter: 'node' },
};

/** The starters are files of the site, which offers them too. */
const STARTERS = resolve(__dirname, '../web/starters');

export const botNew: Command = {
  help: say('command.botNewHelp'),
  flags: ['output'],
  switches: ['force'],
  operands: 2,
  run(call) {
    const game = botGameOf(call);
    const language = oneOf('bot new', call.operands.at(1) ?? 'python', ['python', 'javascript']);
    const { extension, interpreter } = LANGUAGES[language];
    const starter = `${game}_bot.${extension}`;
    const path = call.flags.output ?? starter;
    writeOutput(call, { path, content: readBytes(resolve(STARTERS, starter), MEGABYTE) });
    const name = shownName(path);
    const command = `recess-arcade bot ${game} --replay replay.json -- ${interpreter} ${name}`;
    if (path !== STANDARD_STREAM)
      console.error(call.translate(say('bot.wroteStarter', { name, command })));
    return 0;
  },
};
