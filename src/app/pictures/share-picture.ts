// The code that paints a picture is fetched only when one is asked for.
import type { AnySession } from '../../session/session';
import { tryAsync } from '../../ui/notice';
import type { ResultDetails } from '../../ui/panel';
import { loadCode } from '../load-code';

const ofResult = () =>
  loadCode(() => import(/* webpackChunkName: "pictures" */ './result-picture'));
const ofDay = () => loadCode(() => import(/* webpackChunkName: "pictures" */ './day-picture'));

export const shareResult = (session: AnySession, details: ResultDetails) =>
  void tryAsync(async () => (await ofResult()).openResultPicture(session, details));

export const shareDay = (day: string) =>
  void tryAsync(async () => (await ofDay()).openDayPicture(day));
