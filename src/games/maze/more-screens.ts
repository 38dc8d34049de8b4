import type { Host } from '../../session/host';
import { screenOf, type Screens } from '../entry';
import { ClassicMode } from './modes/classic';
import { DrawMode } from './modes/draw';
import type { MazeParcels } from './modes/handover';
import { MakeMode } from './modes/make';
import { SolveMode } from './modes/solve';
import { WalkMode } from './modes/walk';
import { classicPanel } from './panel/classic-panel';
import { drawPanel } from './panel/draw-panel';
import { makePanel } from './panel/make-panel';
import { solvePanel } from './panel/solve-panel';
import { walkPanel } from './panel/walk-panel';
import { ClassicView } from './scene/classic-view';
import { DrawView } from './scene/draw-view';
import { MakeView } from './scene/make-view';
import { SolveView } from './scene/solve-view';
import { WalkView } from './scene/walk-view';

export const screens = {
  walk: screenOf((host: Host) => new WalkMode(host), WalkView, walkPanel),
  solve: screenOf((host: Host) => new SolveMode(host), SolveView, solvePanel),
  make: screenOf((host: Host) => new MakeMode(host), MakeView, makePanel),
  draw: screenOf((host: Host) => new DrawMode(host), DrawView, drawPanel),
  classic: screenOf((host: Host) => new ClassicMode(host), ClassicView, classicPanel),
} satisfies Screens<MazeParcels>;

export const loadSheet = () => import(/* webpackChunkName: "maze-sheet" */ './exercise/sheet');
