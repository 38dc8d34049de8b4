import { useLayoutEffect, useRef } from 'preact/hooks';
import { say } from '../../../core/language/phrase';
import { SHEET_UNITS } from '../../../platform/brush';
import { palette } from '../../../platform/theme';
import { CampaignMap } from '../../../ui/campaign-map';
import { openDialog } from '../../../ui/dialog';
import { paintThing } from '../art/things';
import type { JourneyMode } from '../modes/journey';
import { LANDS, STAGES, type Land } from '../rules/journey/stages';

const EMBLEMS: Record<Land, string> = {
  keys: 'a',
  gates: '>',
  ice: '~',
  bridges: '+',
  portals: '1',
  dark: 'L',
  guard: 'G',
  all: 'A',
};

function Emblem({ land }: { land: Land }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const brush = canvas.current?.getContext('2d');
    if (brush) paintThing(brush, EMBLEMS[land], palette.value);
  }, []);
  return <canvas ref={canvas} width={SHEET_UNITS} height={SHEET_UNITS} aria-hidden="true" />;
}

export const showMap = ({ campaign, session }: JourneyMode) =>
  openDialog(say('maze.map'), () => (
    <CampaignMap
      campaign={campaign}
      chapters={LANDS.map((land) => ({
        name: say(`maze.land.${land}`),
        emblem: <Emblem land={land} />,
        levels: STAGES.filter((stage) => stage.land === land),
      }))}
      currentId={session.state.id}
      labelOf={({ number }, stars) => say('maze.stageStars', { number, stars })}
      onPick={({ number }) => void session.beginFresh({}, number)}
    />
  ));
