import { joined, say, type Phrase } from '../../../core/language/phrase';
import { palette } from '../../../platform/theme';
import { CampaignMap } from '../../../ui/campaign-map';
import { openDialog } from '../../../ui/dialog';
import type { Chapter } from '../../../ui/map/types';
import { colourOf } from '../art/colours';
import type { PracticeMode } from '../modes/practice';
import { setUpNamed, type SetUpId } from '../rules/practice/set-ups';

/** The rows of the tallest set-up, so that all pictures have one scale. */
const PICTURE_ROWS = 5;

export const setUpTitle = ({ campaign }: PracticeMode, id: SetUpId): Phrase =>
  joined([`${campaign.numberOf({ id })}.`, say(`tetris.setUp.${id}`)], ' ');

function PilePicture({ id }: { id: SetUpId }) {
  const { pile } = setUpNamed(id).start;
  const top = PICTURE_ROWS - pile.length;
  const cells = pile.flatMap((row, y) =>
    Array.from(row, (digit, x) => ({ x, y: top + y, colour: Number(digit) })),
  );
  return (
    <svg class="set-up-pile" viewBox={`0 0 ${pile[0].length} ${PICTURE_ROWS}`} aria-hidden="true">
      {cells
        .filter(({ colour }) => colour > 0)
        .map(({ x, y, colour }) => (
          <rect
            key={`${x} ${y}`}
            x={x}
            y={y}
            width="1"
            height="1"
            fill={colourOf(colour, palette.value)}
          />
        ))}
    </svg>
  );
}

/** The set-ups of the classic seven pieces are grouped by their goal. */
function chaptersOf({ campaign: { levels }, pieces }: PracticeMode): Chapter<{ id: SetUpId }>[] {
  if (pieces === 'dominoes') return [{ name: say('tetris.dominoes'), landscape: 'blocks', levels }];
  const withGoal = (kind: string) => levels.filter(({ id }) => setUpNamed(id).goal.kind === kind);
  return [
    { name: say('tetris.practice.spins'), landscape: 'blocks', levels: withGoal('spin') },
    { name: say('tetris.practice.perfects'), landscape: 'snow', levels: withGoal('perfect') },
  ];
}

export const showSetUps = (mode: PracticeMode) =>
  openDialog(say('tetris.practice.setUps'), () => (
    <CampaignMap
      campaign={mode.campaign}
      chapters={chaptersOf(mode)}
      currentId={mode.session.game.setup.setUp}
      labelOf={({ id }, stars) =>
        say('tetris.practice.setUpStars', { name: setUpTitle(mode, id), stars })
      }
      captionOf={({ id }) => say(`tetris.setUp.${id}`)}
      guests={['stack', 'steps', 'domino']}
      lastStop={{
        staysInMode: true,
        choices: [{ label: say('tetris.practice.free'), run: () => void mode.choose() }],
      }}
      pictureOf={({ id }) => <PilePicture id={id} />}
      onPick={({ id }) => void mode.choose(id)}
    />
  ));
