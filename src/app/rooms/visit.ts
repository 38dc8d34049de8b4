// Joins a room's client to the browser: its connection, its stored seat, and what is kept of its games.
import { signal } from '@preact/signals';
import type { Sticker } from '../../core/stickers';
import { together, type Unbind } from '../../core/unbind';
import { today } from '../../platform/calendar';
import { freshSeed } from '../../platform/device';
import { store, stored } from '../../platform/entries';
import { onHidden } from '../../platform/listen';
import { settings } from '../../platform/settings';
import { Archive } from '../../rooms/client/archive';
import { RoomClient, type Visitor } from '../../rooms/client/room-client';
import { socketsTo } from '../../rooms/client/socket';
import { stickersIn } from '../../rooms/client/stickers';
import { newSecret } from '../../rooms/protocol/codes';
import type { Reason } from '../../rooms/protocol/server-messages';
import { follow } from '../../session/follow';
import { StickerBook } from '../../session/records/sticker-book';
import { after } from '../game-screen/host';
import { siteAddress } from '../route';

/** Moves that the server has not confirmed are stored this often, in milliseconds, and when the page is left. */
const KEEP_EVERY = 500;

/**
 * After these, the seat is gone for good. A player who has left or was removed keeps the secret, by which the
 * room knows them.
 */
const SEAT_GONE: Reason[] = ['noRoom', 'codeTaken', 'closed', 'idle', 'stopped'];
/** After these, the stored moves would only be refused again. */
const MOVES_REFUSED: Reason[] = ['illegalMove', 'wrongClock', 'elsewhere'];

export const archive = new Archive(store, () => Date.now());

/** This page's stay in one room. */
export class Visit {
  readonly client: RoomClient;
  /** The stickers that the latest results have earned. */
  readonly stickers = signal<Sticker[]>([]);
  readonly end: Unbind;
  private readonly seat;

  constructor(
    readonly code: string,
    intent: Visitor['intent'],
  ) {
    const kept = archive.seatIn(code);
    const { name, face } = settings.peek();
    this.seat = { secret: kept?.secret ?? newSecret(freshSeed), date: Date.now() };
    // The secret is stored before it is sent, so that a reload at any moment finds the seat.
    if (intent !== 'return') void archive.keepSeat(code, this.seat);
    const client = (this.client = new RoomClient(
      { now: () => performance.now(), after },
      socketsTo(siteAddress()),
      { code, secret: this.seat.secret, intent, name, face },
      kept?.unconfirmed,
    ));
    const timer = setInterval(() => this.keepMoves(), KEEP_EVERY);
    this.end = together(
      archive.follow(client),
      onHidden(() => this.keepMoves()),
      follow(
        () => client.status.value,
        (status) => {
          if (SEAT_GONE.includes(status as Reason)) void archive.forgetSeat(code);
          if (MOVES_REFUSED.includes(status as Reason)) void archive.keepSeat(code, this.seat);
        },
      ),
      client.heard.listen(({ type }) => type === 'series' && this.awardStickers()),
      () => clearInterval(timer),
      () => this.keepMoves(),
      () => client.close(),
    );
  }

  private keepMoves(): void {
    const { client } = this;
    if (!['in', 'reconnecting'].includes(client.status.peek())) return;
    client.sendMoves(false);
    void archive.keepSeat(this.code, { ...this.seat, unconfirmed: client.unconfirmed });
  }

  private awardStickers(): void {
    const { series, you, isHost } = this.client;
    if (!series.value || you.value === undefined) return;
    const earned = stickersIn({ series: series.value, you: you.value, isHost });
    this.stickers.value = new StickerBook({ stored, today }).award(earned);
  }
}
