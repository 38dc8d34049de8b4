import type { EarnedStickers, Sticker } from '../../core/stickers';
import { daysFormat, lateDaysFormat } from '../../storage/formats';
import { isDay, streakOf } from '../dailies/days';
import { stickersFormat } from '../formats';
import type { Host } from '../host';

export const ARCADE_STICKERS: Sticker[] = [
  'recess-full',
  'recess-week',
  'recess-past',
  'friend-beaten',
  'all-five',
  'room-together',
  'room-round',
  'room-cup',
  'room-host',
];

const GAME_COUNT = 5;
const WEEK = 7;

/** The stickers that the player has. They are never taken away. */
export class StickerBook {
  private readonly earned;
  private readonly days;
  private readonly lateDays;

  constructor(private readonly host: Pick<Host, 'stored' | 'today'>) {
    this.earned = host.stored(stickersFormat, () => ({}));
    this.days = host.stored(daysFormat, () => ({}));
    this.lateDays = host.stored(lateDaysFormat, () => ({}));
  }

  has(sticker: Sticker): boolean {
    return this.earned.value[sticker] !== undefined;
  }

  /** Awards these stickers, and any of the arcade's own that are due. Returns the ones that are new. */
  award(stickers: EarnedStickers): Sticker[] {
    return [...this.stick(stickers), ...this.stick(this.arcadeStickers())];
  }

  private stick(stickers: EarnedStickers): Sticker[] {
    const fresh = (Object.keys(stickers) as Sticker[]).filter(
      (id) => stickers[id] && !this.has(id),
    );
    if (fresh.length > 0)
      this.earned.patch(Object.fromEntries(fresh.map((id) => [id, this.host.today.value])));
    return fresh;
  }

  private arcadeStickers(): EarnedStickers {
    const days = this.days.value;

    const games = (Object.keys(this.earned.value) as Sticker[])
      .filter((id) => !ARCADE_STICKERS.includes(id))
      .map((id) => id.split('-')[0]);
    return {
      'recess-full': Object.values(days).some((day = {}) => Object.keys(day).length >= GAME_COUNT),
      'recess-week': Object.keys(days).some((day) => isDay(day) && streakOf(days, day) >= WEEK),
      'recess-past': Object.keys(this.lateDays.value).length > 0,
      'all-five': new Set(games).size >= GAME_COUNT,
    };
  }
}
