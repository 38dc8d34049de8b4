import { say } from '../../../core/language/phrase';
import { CampaignMap } from '../../../ui/campaign-map';
import { openDialog } from '../../../ui/dialog';
import type { PuzzleMode } from '../modes/puzzle';
import { WORLDS } from '../rules/puzzles/puzzles';
import { DIFFICULTIES } from '../rules/puzzles/setup';
import { Thumbnail } from './thumbnail';

const LANDSCAPES = {
  garden: 'garden',
  winter: 'snow',
  wood: 'woods',
  brook: 'brook',
  beach: 'beach',
  mill: 'mill',
} as const;

function PuzzleMap({ mode }: { mode: PuzzleMode }) {
  const { campaign } = mode;
  return (
    <CampaignMap
      campaign={campaign}
      chapters={WORLDS.map(({ id, puzzles }) => ({
        name: say(`billiards.world.${id}`),
        landscape: LANDSCAPES[id],
        levels: puzzles,
      }))}
      currentId={mode.setup.id}
      labelOf={(puzzle, stars) =>
        say('billiards.tableStars', { number: campaign.numberOf(puzzle), stars })
      }
      pictureOf={({ layout, scenery }) => <Thumbnail layout={layout} scenery={scenery} />}
      lastStop={{
        staysInMode: true,
        title: say('billiards.freshTable'),
        choices: DIFFICULTIES.map((difficulty) => ({
          label: say(`billiards.difficulty.${difficulty}`),
          run: () => void mode.beginFreshTable(difficulty),
        })),
      }}
      onPick={(puzzle) => void mode.pick(puzzle)}
    />
  );
}

export const showMap = (mode: PuzzleMode) =>
  openDialog(say('billiards.allTables'), () => <PuzzleMap mode={mode} />);
