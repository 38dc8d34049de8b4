import { say } from '../../../core/language/phrase';
import { Button } from '../../../ui/buttons';
import { Row, Section } from '../../../ui/layout';
import { LevelGroup, type LevelTile } from '../../../ui/level-map';
import type { PuzzleMode } from '../modes/puzzle';
import { numberOf } from '../rules/puzzles/puzzle-game';
import { DIFFICULTIES, WORLDS, type Puzzle } from '../rules/puzzles/puzzles';
import { Thumbnail } from './thumbnail';

function tileOf(mode: PuzzleMode, puzzle: Puzzle): LevelTile {
  const number = numberOf(puzzle);
  const stars = mode.starsOf(puzzle);
  return {
    number,
    stars,
    label: say('billiards.tableStars', { number, stars }),
    isCurrent: puzzle.id === mode.session.state.id,
    picture: <Thumbnail layout={puzzle.layout} scenery={puzzle.scenery} />,
    pick: () => void mode.pick(puzzle),
  };
}

export function LevelMap({ mode }: { mode: PuzzleMode }) {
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
      {WORLDS.map(({ id, puzzles }) => (
        <LevelGroup
          key={id}
          name={say(`billiards.world.${id}`)}
          tiles={puzzles.map((puzzle) => tileOf(mode, puzzle))}
        />
      ))}
    </>
  );
}
