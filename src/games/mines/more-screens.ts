import type { Host } from '../../session/host';
import { screenOf, type Screens } from '../entry';
import { AnalyseMode } from './modes/analyse';
import { ClassicMode } from './modes/classic';
import type { MinesParcels } from './modes/handover';
import { SchoolMode } from './modes/school';
import { analysePanel } from './panel/analyse-panel';
import { classicPanel } from './panel/classic-panel';
import { schoolPanel } from './panel/school-panel';
import { AnalyseView } from './scene/analyse-view';
import { ClassicView } from './scene/classic-view';
import { SchoolView } from './scene/school-view';

export const screens = {
  school: screenOf((host: Host) => new SchoolMode(host), SchoolView, schoolPanel),
  analyse: screenOf((host: Host) => new AnalyseMode(host), AnalyseView, analysePanel),
  classic: screenOf((host: Host) => new ClassicMode(host), ClassicView, classicPanel),
} satisfies Screens<MinesParcels>;

export const loadSheet = () => import(/* webpackChunkName: "mines-sheet" */ './exercise/sheet');
