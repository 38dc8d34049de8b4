import type { Host } from '../../session/host';
import { screenOf, type Screens } from '../entry';
import { ClassicMode } from './modes/classic';
import { EditorMode } from './modes/editor';
import { FreeMode } from './modes/free';
import { GolfMode } from './modes/golf';
import type { BilliardsParcels } from './modes/handover';
import { MatchMode } from './modes/match';
import { classicPanel } from './panel/classic-panel';
import { editorPanel } from './panel/editor-panel';
import { freePanel } from './panel/free-panel';
import { golfPanel } from './panel/golf-panel';
import { matchPanel } from './panel/match-panel';
import { ClassicView } from './scene/classic-view';
import { EditorView } from './scene/editor-view';
import { FreeView } from './scene/free-view';
import { GolfView } from './scene/golf-view';
import { MatchView } from './scene/match-view';

export const screens = {
  golf: screenOf((host: Host) => new GolfMode(host), GolfView, golfPanel),
  match: screenOf((host: Host) => new MatchMode(host), MatchView, matchPanel),
  free: screenOf((host: Host) => new FreeMode(host), FreeView, freePanel),
  editor: screenOf((host: Host) => new EditorMode(host), EditorView, editorPanel),
  classic: screenOf((host: Host) => new ClassicMode(host), ClassicView, classicPanel),
} satisfies Screens<BilliardsParcels>;

export const loadSheet = () => import(/* webpackChunkName: "billiards-sheet" */ './exercise/sheet');
