import { handovers } from '../../../ui/handover';
import type { Layout } from '../rules/layout';

export const { handOver, onHandover } = handovers<Layout, 'editor' | 'classic' | 'free'>(
  'billiards',
);
