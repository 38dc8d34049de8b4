import type { Host } from '../../session/host';
import { screenOf, type Screens } from '../entry';
import { AnalyseMode } from './modes/analyse';
import type { MinesParcels } from './modes/handover';
import { SchoolMode } from './modes/school';
import { analysePanel } from './panel/analyse-panel';
import { schoolPanel } from './panel/school-panel';
import { AnalyseView } from './scene/analyse-view';
import { SchoolView } from './scene/school-view';

export const screens = {
  school: screenOf((host: Host) => new SchoolMode(host), SchoolView, schoolPanel),
  analyse: screenOf((host: Host) => new AnalyseMode(host), AnalyseView, analysePanel),
} satisfies Screens<MinesParcels>;
