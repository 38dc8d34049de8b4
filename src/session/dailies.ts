import { daysFormat } from '../core/formats';
import { dailyHelpFormat, type Help } from './formats';
import type { Host } from './host';

/** One game's daily challenges: each day's first result, and the help that it has had. */
export class Dailies {
  private readonly results;
  private readonly helps;

  constructor(private readonly host: Pick<Host, 'stored' | 'gameId'>) {
    this.results = host.stored(daysFormat, () => ({}));
    this.helps = host.stored(dailyHelpFormat, () => ({}));
  }

  helpOn(day: string): Help | undefined {
    return this.helps.value[day]?.[this.host.gameId];
  }

  noteHelp(day: string, help: Help): void {
    this.helps.patch({ [day]: { [this.host.gameId]: help, ...this.helps.value[day] } });
  }

  /** Says whether it was the day's first. A result is copied between languages, so help shows as a sign. */
  noteResult(day: string, figure: string, isHelped: boolean): boolean {
    const known = this.results.value[day];
    if (known?.[this.host.gameId]) return false;
    this.results.patch({
      [day]: { ...known, [this.host.gameId]: isHelped ? `${figure} 💡` : figure },
    });
    return true;
  }
}
