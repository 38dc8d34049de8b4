import type { Bests, BestsFormat } from '../../storage/bests';
import type { Host } from '../host';

/** A mode's stored table of best results, with a row for each level, course or size. */
export class BestResults<Figure extends string> {
  private readonly stored;

  constructor(
    host: Pick<Host, 'stored'>,
    private readonly format: BestsFormat<Figure>,
    key?: string,
  ) {
    this.stored = host.stored<Bests<Figure>>(format, () => ({}), key);
  }

  get all(): Bests<Figure> {
    return this.stored.value;
  }

  /** Returns undefined for a row that has no result yet. */
  of(row: string | number): Record<Figure, number> | undefined {
    return this.all[row];
  }

  /** Keeps what is better in a result. Returns the figures that beat an earlier best, so a first result gives none. */
  note(row: string | number, result: Record<Figure, number>): Figure[] {
    const former = this.of(row);
    this.stored.value = this.format.merge(this.all, { [row]: result });
    const figures = Object.keys(this.format.directions) as Figure[];
    return figures.filter((figure) => former && former[figure] !== this.of(row)?.[figure]);
  }
}
