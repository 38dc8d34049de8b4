import { Refusal } from '../../core/refusal';
import type { Unbind } from '../../core/unbind';
import { tryDecode, type Format } from '../../storage/format';
import type { Store } from '../../storage/store';
import type { Series } from '../protocol/series';
import type { Recording } from '../protocol/server-messages';
import {
  replayFormat,
  resultsFormat,
  seatFormat,
  type StoredResults,
  type StoredSeat,
} from './formats';
import type { RoomClient } from './room-client';

/** A class's battle takes up to a megabyte, so only the latest rounds keep their replays. Results are all kept. */
export const REPLAYS_KEPT = 30;
/** No room lives on for this many milliseconds without its player, so an older seat is forgotten. */
const SEAT_KEPT = 24 * 60 * 60 * 1000;

const keyOf = ({ name }: { name: string }, id: string) => `${name}:${id}`;
const replayKey = (series: string, round: number) => keyOf(replayFormat, `${series}-${round}`);
const replayKeysOf = ({ id, rounds }: Series) => rounds.map((round) => replayKey(id, round.id));

/** What this browser keeps of rooms: its seats, the results, and the host's replays. */
export class Archive {
  constructor(
    private readonly store: Store,
    private readonly date: () => number,
  ) {}

  /** Call this first. Replays are loaded one at a time, when they are wanted. */
  async load(): Promise<void> {
    await Promise.all([seatFormat, resultsFormat].map(({ name }) => this.store.load(name)));
    const old = this.seats().filter(({ date }) => this.date() - date > SEAT_KEPT);
    await this.delete(old.map(({ code }) => keyOf(seatFormat, code)));
  }

  /** The latest first. */
  seats(): (StoredSeat & { code: string })[] {
    return this.all(seatFormat)
      .map(([code, seat]) => ({ ...seat, code }))
      .sort((a, b) => b.date - a.date);
  }

  seatIn(code: string): StoredSeat | undefined {
    return this.read(seatFormat, keyOf(seatFormat, code));
  }

  keepSeat(code: string, seat: StoredSeat): Promise<unknown> {
    return this.write(seatFormat, keyOf(seatFormat, code), seat);
  }

  forgetSeat(code: string): Promise<unknown> {
    return this.delete([keyOf(seatFormat, code)]);
  }

  /** The latest first. */
  results(): StoredResults[] {
    return this.all(resultsFormat)
      .map(([, results]) => results)
      .sort((a, b) => b.series.date - a.series.date);
  }

  async replayOf(series: string, round: number): Promise<Recording | undefined> {
    await this.store.load(replayKey(series, round));
    return this.read(replayFormat, replayKey(series, round));
  }

  forgetResults(series: Series): Promise<unknown> {
    return this.delete([keyOf(resultsFormat, series.id), ...replayKeysOf(series)]);
  }

  /** Keeps each round's results as they come. A host also fetches the replays that it lacks. */
  follow(client: RoomClient): Unbind {
    return client.heard.listen((message) => {
      if (message.type === 'series') void this.keepResults(client, message.series);
      if (message.type === 'replay') void this.keepReplay(message.series, message.recording);
    });
  }

  private async keepResults(client: RoomClient, series: Series): Promise<void> {
    const { isHost } = client;
    const you = client.you.peek();
    if (you === undefined || series.rounds.length === 0) return;
    await this.write(resultsFormat, keyOf(resultsFormat, series.id), { series, you, isHost });
    for (const { id } of isHost ? series.rounds : []) {
      await this.store.load(replayKey(series.id, id));
      if (!this.store.get(replayKey(series.id, id))) client.command({ type: 'replay', round: id });
    }
  }

  private async keepReplay(series: string, recording: Recording): Promise<void> {
    await this.write(replayFormat, replayKey(series, recording.id), recording);
    const hosted = this.results().filter(({ isHost }) => isHost);
    const latestFirst = hosted.flatMap((each) => replayKeysOf(each.series).reverse());
    await this.delete(latestFirst.slice(REPLAYS_KEPT, 2 * REPLAYS_KEPT));
  }

  private all<T>(format: Format<T>): [id: string, value: T][] {
    const prefix = keyOf(format, '');
    return Object.keys(this.store.loaded).flatMap((key) => {
      const value = key.startsWith(prefix) ? this.read(format, key) : undefined;
      return value === undefined ? [] : [[key.slice(prefix.length), value]];
    });
  }

  private read<T>(format: Format<T>, key: string): T | undefined {
    const text = this.store.get(key);
    const value = text === undefined ? undefined : tryDecode(format, text);
    return value instanceof Refusal ? undefined : value;
  }

  private async write<T>(format: Format<T>, key: string, value: T): Promise<void> {
    const text = format.encode(value);
    if (text !== this.store.get(key)) await this.store.set(key, text, format);
  }

  private async delete(keys: string[]): Promise<void> {
    // The store deletes only what this tab has seen.
    await Promise.all(keys.map((key) => this.store.load(key)));
    const found = keys.filter((key) => this.store.get(key) !== undefined);
    if (found.length > 0)
      await this.store.commit(Object.fromEntries(found.map((key) => [key, undefined])));
  }
}
