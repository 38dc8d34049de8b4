// Whether the result card is on show. The card's own code is fetched once the game is on the screen.
import { effect, signal } from '@preact/signals';
import { boardMargins } from '../../platform/field';
import type { Result } from '../../session/formats';
import type { AnySession } from '../../session/session';
import { afterFirstFrame } from '../../platform/after-first-frame';
import { loadCode } from '../load-code';
import type { CardProps } from './card';

export const cardCode = afterFirstFrame(async () => {
  const code = await loadCode(() => import(/* webpackChunkName: "result" */ './card'));
  // The stars are read beforehand, so that no row joins the card and moves its buttons.
  await code.loadWardrobe();
  return code;
});
effect(() => {
  if (boardMargins.value) cardCode();
});

const closedResult = signal<Result | undefined>();

/** It is hidden during a replay. Until its code has come, the status line shows the result. */
export function showsResult(session: AnySession | undefined): boolean {
  const result = session?.result;
  if (!result || result === closedResult.value || session.replay.value) return false;
  return cardCode() !== undefined;
}

export const closeResult = ({ result }: AnySession) => void (closedResult.value = result);
export const reopenResult = () => void (closedResult.value = undefined);

export function ResultCard(props: Omit<CardProps, 'onClose'>) {
  const Card = cardCode()?.Card;
  return Card ? <Card {...props} onClose={() => closeResult(props.session)} /> : null;
}
