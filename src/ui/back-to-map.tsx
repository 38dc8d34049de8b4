// The way back from an Endless to the map of its campaign, which belongs to another mode.
import { useEffect } from 'preact/hooks';
import { say } from '../core/language/phrase';
import { isEmbedded } from '../platform/embed';
import { switchMode } from '../platform/handover';
import { OtherModeButton } from './buttons';
import type { HelpPage } from './panel';

let isMapWanted = false;

export function backToMap(game: string, campaignMode: string): void {
  if (isEmbedded) return;
  isMapWanted = true;
  switchMode(game, campaignMode);
}

export function BackToMap({ game, campaignMode }: { game: string; campaignMode: string }) {
  return (
    <OtherModeButton label={say('common.map')} onClick={() => backToMap(game, campaignMode)} />
  );
}

export const mapKeyHelp = (): HelpPage['keys'] => (isEmbedded ? [] : [['M', say('common.map')]]);

/** The campaign's panel calls this in a part that is always shown. */
export function useMapOnArrival(showMap: () => void): void {
  useEffect(() => {
    if (isMapWanted) showMap();
    isMapWanted = false;
  }, []);
}
