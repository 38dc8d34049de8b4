import { handovers } from '../../../ui/handover';
import type { Maze } from '../rules/maze';

export type Receiver = 'walk' | 'solve' | 'draw';

export const { handOver, onHandover } = handovers<Maze, Receiver>('maze');
