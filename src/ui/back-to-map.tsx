// The way back from an Endless to the map of its campaign, which belongs to another mode.
import { useEffect } from 'preact/hooks';
import { say } from '../core/language/phrase';
import { switchMode } from '../platform/handover';
import { Button } from './buttons';

let isMapWanted = false;

export function backToMap(game: string, campaignMode: string): void {
  isMapWanted = true;
  switchMode(game, campaignMode);
}

export function BackToMap({ game, campaignMode }: { game: string; campaignMode: string }) {
  return <Button label={say('common.map')} onClick={() => backToMap(game, campaignMode)} />;
}

/** The campaign's panel calls this in a part that is always shown. */
export function useMapOnArrival(showMap: () => void): void {
  useEffect(() => {
    if (isMapWanted) showMap();
    isMapWanted = false;
  }, []);
}
