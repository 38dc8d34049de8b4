import type { Host } from '../../session/host';
import { screenOf, type Screens } from '../entry';
import { ClassicMode } from './modes/classic';
import type { TetrisParcels } from './modes/handover';
import { PracticeMode } from './modes/practice';
import { VersusMode } from './modes/versus';
import { classicPanel } from './panel/classic-panel';
import { practicePanel } from './panel/practice-panel';
import { versusPanel } from './panel/versus-panel';
import type { PracticeId } from './rules/practice/games';
import type { VersusId } from './rules/versus/configs';
import { ClassicView } from './scene/classic-view';
import { PracticeView } from './scene/practice-view';
import { VersusView } from './scene/versus-view';

const versus = (id: VersusId) =>
  screenOf((host: Host) => new VersusMode(host, id), VersusView, versusPanel);
const practice = (id: PracticeId) =>
  screenOf((host: Host) => new PracticeMode(host, id), PracticeView, practicePanel);

export const screens = {
  versus: versus('versus'),
  'tetromino-versus': versus('tetromino-versus'),
  practice: practice('practice'),
  'tetromino-practice': practice('tetromino-practice'),
  classic: screenOf((host: Host) => new ClassicMode(host), ClassicView, classicPanel),
} satisfies Screens<TetrisParcels>;

export const loadSheet = () => import(/* webpackChunkName: "tetris-sheet" */ './exercise/sheet');
