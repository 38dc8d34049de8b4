import type { Size } from '../../../../core/limits';
import { recordsFormat } from '../formats';
import { CLASSIC_SETUP, sizeKey } from '../modes';
import { bestOfBoth, type Records } from './records';

/** Earlier releases kept one record here for every size of the well. It is still read, and never written. */
export const SHARED_RECORD_KEY = `${recordsFormat.name}:classic`;

export const FIRST_SETUP = {
  ...CLASSIC_SETUP,
  textSkin: false,
  sharedRecordSize: sizeKey(CLASSIC_SETUP),
};

/** A size's own records, joined with the shared record if that belongs to this size. */
export const withSharedRecord = (
  own: Records,
  size: Size,
  shared: Records,
  { sharedRecordSize }: { sharedRecordSize: string },
) => (sizeKey(size) === sharedRecordSize ? bestOfBoth(own, shared) : own);
