import type { Host } from '../../session/host';
import { screenOf } from '../entry';
import { ClassicMode } from './modes/classic';
import { CollisionsMode } from './modes/collisions';
import { EndlessMode } from './modes/endless';
import { GasMode } from './modes/gas';
import { PlaygroundMode } from './modes/playground';
import { classicPanel } from './panel/classic-panel';
import { collisionsPanel } from './panel/collisions-panel';
import { endlessPanel } from './panel/endless-panel';
import { gasPanel } from './panel/gas-panel';
import { playgroundPanel } from './panel/playground-panel';
import { ClassicView } from './scene/classic-view';
import { CollisionsView } from './scene/collisions-view';
import { EndlessView } from './scene/endless-view';
import { GasView } from './scene/gas-view';
import { PlaygroundView } from './scene/playground-view';

export const screens = {
  playground: screenOf((host: Host) => new PlaygroundMode(host), PlaygroundView, playgroundPanel),
  fence: screenOf((host: Host) => new EndlessMode(host), EndlessView, endlessPanel),
  collisions: screenOf((host: Host) => new CollisionsMode(host), CollisionsView, collisionsPanel),
  gas: screenOf((host: Host) => new GasMode(host), GasView, gasPanel),
  classic: screenOf((host: Host) => new ClassicMode(host), ClassicView, classicPanel),
};

export const loadSheet = () => import(/* webpackChunkName: "balls-sheet" */ './exercise/sheet');
