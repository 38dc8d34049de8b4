import { say } from '../../../core/language/phrase';
import { Button } from '../../../ui/buttons';
import { CampaignMap } from '../../../ui/campaign-map';
import { openDialog } from '../../../ui/dialog';
import { Row, Section } from '../../../ui/layout';
import type { PuzzleMode } from '../modes/puzzle';
import { WORLDS } from '../rules/puzzles/puzzles';
import { DIFFICULTIES } from '../rules/puzzles/setup';
import { Thumbnail } from './thumbnail';

function PuzzleMap({ mode }: { mode: PuzzleMode }) {
  const { campaign } = mode;
  return (
    <>
      <Section title={say('billiards.freshTable')}>
        <Row>
          {DIFFICULTIES.map((difficulty) => (
            <Button
              key={difficulty}
              label={say(`billiards.difficulty.${difficulty}`)}
              onClick={() => void mode.beginFreshTable(difficulty)}
            />
          ))}
        </Row>
      </Section>
      <CampaignMap
        campaign={campaign}
        chapters={WORLDS.map(({ id, puzzles }) => ({
          name: say(`billiards.world.${id}`),
          levels: puzzles,
        }))}
        currentId={mode.setup.id}
        labelOf={(puzzle, stars) =>
          say('billiards.tableStars', { number: campaign.numberOf(puzzle), stars })
        }
        pictureOf={({ layout, scenery }) => <Thumbnail layout={layout} scenery={scenery} />}
        onPick={(puzzle) => void mode.pick(puzzle)}
      />
    </>
  );
}

export const showMap = (mode: PuzzleMode) =>
  openDialog(say('billiards.allTables'), () => <PuzzleMap mode={mode} />);
