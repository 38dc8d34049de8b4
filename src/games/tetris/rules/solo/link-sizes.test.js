// A typical game must be short enough to be sent as a link.
import { it } from 'vitest';
import { PLAYERS, playOut } from '../testing/test-player';
import { recordingFormat } from './formats';
import { MODES } from './modes';
import { expectToFitLink } from '../../../../testing/link-size';

const stacked = (id, player) => (random) =>
  recordingFormat.encode(playOut(MODES[id], PLAYERS[player], random.below(1e9)));

it.each([
  ['a domino sprint', stacked('domino-sprint', 'good')],
  ['a tetromino sprint', stacked('tetromino-sprint', 'good')],
  ['two minutes', stacked('tetromino-attack', 'good')],
  ['a beginner’s marathon', stacked('marathon', 'beginner')],
])('%s', (_, play) => expectToFitLink(play));
