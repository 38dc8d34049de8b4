import { media } from '../../platform/device';

/** Whether the screen has room for the standings beside the boards. */
export const isWide = media('(min-width: 900px) and (min-height: 500px)');
