import { verbatim } from '../core/language/phrase';
import { Refusal } from '../core/refusal';

/** A bot without a process. `answer` gets each message as the bot would read it, and returns a list of its answers. */
export function fakeChannel(answer) {
  const channel = {
    heard: [],
    answers: [],
    tell(message) {
      const copy = JSON.parse(JSON.stringify(message));
      channel.heard.push(copy);
      channel.answers.push(...(answer(copy) ?? []));
    },
    async listen(isAnswer = () => true) {
      while (channel.answers.length > 0) {
        const message = channel.answers.shift();
        if (isAnswer(message)) return message;
      }
      throw new Refusal(verbatim('time-out'));
    },
    blame: (reason) => new Refusal(reason),
    wait: async () => {},
  };
  return channel;
}
