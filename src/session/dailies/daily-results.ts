import { daysFormat, lateDaysFormat } from '../../storage/formats';
import { dailyHelpFormat, type DailyOrigin, type Help } from '../formats';
import type { Host } from '../host';

/** This follows the figure of a result that had help. */
export const HELP_MARK = ' 💡';

/** One game's daily challenges: each day's first result, and the help that it has had. */
export class DailyResults {
  private readonly results;
  private readonly lateResults;
  private readonly helps;

  constructor(private readonly host: Pick<Host, 'stored' | 'gameId'>) {
    this.results = host.stored(daysFormat, () => ({}));
    this.lateResults = host.stored(lateDaysFormat, () => ({}));
    this.helps = host.stored(dailyHelpFormat, () => ({}));
  }

  isDone(day: string): boolean {
    return this.results.value[day]?.[this.host.gameId] !== undefined;
  }

  /** The day's first result, whether it was played on the day or later. */
  resultOn(day: string): string | undefined {
    const { gameId } = this.host;
    return this.results.value[day]?.[gameId] ?? this.lateResults.value[day]?.[gameId];
  }

  helpOn(day: string): Help | undefined {
    return this.helps.value[day]?.[this.host.gameId];
  }

  noteHelp(day: string, help: Help): void {
    this.helps.patch({ [day]: { [this.host.gameId]: help, ...this.helps.value[day] } });
  }

  /** Only a day's first result is kept. Its text is the same in every language, so help is marked with a symbol. */
  noteResult({ day, isLate }: DailyOrigin, figure: string, isHelped: boolean): void {
    const { gameId } = this.host;
    const results = isLate ? this.lateResults : this.results;
    if (this.resultOn(day) !== undefined) return;
    results.patch({
      [day]: { ...results.value[day], [gameId]: isHelped ? figure + HELP_MARK : figure },
    });
  }
}
