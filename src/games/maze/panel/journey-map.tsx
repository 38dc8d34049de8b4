import { say } from '../../../core/language/phrase';
import { switchMode } from '../../../platform/handover';
import { CampaignMap } from '../../../ui/campaign-map';
import { openDialog } from '../../../ui/dialog';
import { WORLD_OF } from '../art/worlds';
import type { JourneyMode } from '../modes/journey';
import { LANDS, STAGES } from '../rules/journey/stages';

export const showMap = ({ campaign, session }: JourneyMode) =>
  openDialog(say('common.map'), () => (
    <CampaignMap
      campaign={campaign}
      chapters={LANDS.map((land) => ({
        name: say(`maze.land.${land}`),
        landscape: WORLD_OF[land],
        levels: STAGES.filter((stage) => stage.land === land),
      }))}
      currentId={session.state.id}
      labelOf={({ number }, stars) => say('maze.stageStars', { number, stars })}
      lastStop={{
        choices: [{ label: say('mode.name.walk'), run: () => switchMode('maze', 'walk') }],
      }}
      onPick={({ number }) => void session.beginFresh({}, number)}
    />
  ));
