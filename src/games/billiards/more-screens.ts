import type { Host } from '../../session/host';
import { screenOf } from '../entry';
import { ClassicMode } from './modes/classic';
import { EditorMode } from './modes/editor';
import { freeMode } from './modes/free';
import { golfMode } from './modes/golf';
import { matchMode } from './modes/match';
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
  golf: screenOf(golfMode, GolfView, golfPanel),
  match: screenOf(matchMode, MatchView, matchPanel),
  free: screenOf(freeMode, FreeView, freePanel),
  editor: screenOf((host: Host) => new EditorMode(host), EditorView, editorPanel),
  classic: screenOf((host: Host) => new ClassicMode(host), ClassicView, classicPanel),
};
