import { mazeBot } from '../games/maze/rules/bot/bot-game';
import { minesBot } from '../games/mines/rules/bot/bot-game';
import { tetrisBot } from '../games/tetris/rules/bot/bot-game';
import type { BotGameId } from '../rooms/protocol/bots';
import type { AnyBotGame } from './bot-game';

export const BOT_GAMES: Record<BotGameId, AnyBotGame> = {
  mines: minesBot,
  maze: mazeBot,
  tetris: tetrisBot,
};
