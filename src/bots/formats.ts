import * as v from 'valibot';
import { defineFormat } from '../storage/format';

const shortText = v.pipe(v.string(), v.maxLength(1000));

/** One game of a bot. `game` is the text of that game's own save, and `fault` says why it was forfeited, if it was. */
export const botReplayFormat = defineFormat({
  name: 'bot-replay',
  schema: v.object({
    bot: shortText,
    seed: shortText,
    fault: v.optional(shortText),
    game: v.string(),
  }),
});
