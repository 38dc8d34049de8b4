// Keeps one bot running from game to game. After a fault it starts afresh, since its answers may be out of step.
import { basename } from 'node:path';
import type { AnyBotGame, Bot, Player } from '../../bots/bot-game';
import { BotProcess } from './bot-process';

export interface BotOptions {
  command: string[];
  /** The time for one answer. */
  seconds: number;
  /** In milliseconds. */
  thinkingTime: number;
}

export class BotRunner {
  /** The name that the bot gives itself, or else that of its file. */
  name: string;
  private process?: BotProcess;
  private bot?: Bot<unknown, unknown>;
  private waitedEarlier = 0;

  constructor(
    private readonly kind: AnyBotGame,
    private readonly options: BotOptions,
  ) {
    const { command } = options;
    const file = command.slice(1).find((word) => /^[^-\s]\S*\.\w+$/.test(word)) ?? command[0];
    this.name = basename(file).replace(/\.\w+$/, '');
  }

  /** The milliseconds that the bot has taken over its answers. */
  get waited(): number {
    return this.waitedEarlier + (this.process?.waited ?? 0);
  }

  /** Starts the bot unless it is running, and waits until it is ready. Throws a `Refusal` if it fails. */
  async start(): Promise<Bot<unknown, unknown>> {
    return (this.bot ??= await this.connect(await this.running()));
  }

  /** Throws a `Refusal` only if there is no such program. A bot that fails to get ready forfeits the game. */
  async newGame(number: number): Promise<Player<unknown, unknown>> {
    await this.running();
    try {
      return (await this.start()).newGame(number);
    } catch (error) {
      return { turn: () => Promise.reject(error as Error) };
    }
  }

  /** Ends the program at once. The next game starts it again. */
  discard(): void {
    this.waitedEarlier = this.waited;
    this.process?.kill();
    this.process = this.bot = undefined;
  }

  async quit(): Promise<void> {
    this.bot?.quit?.();
    await this.process?.close();
  }

  private async running(): Promise<BotProcess> {
    return (this.process ??= await BotProcess.start(this.options.command, this.options.seconds));
  }

  private async connect(process: BotProcess): Promise<Bot<unknown, unknown>> {
    const bot = await this.kind.connect(process, this.options.thinkingTime);
    this.name = bot.name || this.name;
    return bot;
  }
}
