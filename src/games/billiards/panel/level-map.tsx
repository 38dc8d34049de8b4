import { useLayoutEffect, useRef } from 'preact/hooks';
import { say } from '../../../core/phrase';
import { t } from '../../../platform/language';
import { Button } from '../../../ui/buttons';
import { Icon } from '../../../ui/icons';
import { Row, Section } from '../../../ui/layout';
import { Stars } from '../../../ui/stars';
import type { PuzzleMode } from '../modes/puzzle';
import { numberOf } from '../rules/puzzle-game';
import { DIFFICULTIES, WORLDS } from '../rules/puzzles';
import './billiards.css';
import { Thumbnail } from './thumbnail';

function World({
  mode,
  world: { id, puzzles },
}: {
  mode: PuzzleMode;
  world: (typeof WORLDS)[number];
}) {
  const stars = puzzles.reduce((sum, puzzle) => sum + mode.starsOf(puzzle), 0);
  return (
    <section class="section">
      <h2 class="world">
        {t(say(`billiards.world.${id}`))}
        <small>
          <Icon name="star" /> {stars}/{3 * puzzles.length}
        </small>
      </h2>
      <div class="level-map">
        {puzzles.map((puzzle) => (
          <button
            key={puzzle.id}
            type="button"
            class="button"
            aria-current={puzzle.id === mode.session.state.id}
            aria-label={t(
              say('billiards.tableStars', {
                number: numberOf(puzzle),
                stars: mode.starsOf(puzzle),
              }),
            )}
            onClick={() => void mode.pick(puzzle)}
          >
            <Thumbnail layout={puzzle.layout} scenery={puzzle.scenery} />
            {numberOf(puzzle)}
            <Stars stars={mode.starsOf(puzzle)} />
          </button>
        ))}
      </div>
    </section>
  );
}

export function LevelMap({ mode }: { mode: PuzzleMode }) {
  const map = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // The dialog opens after this.
    const frame = requestAnimationFrame(() =>
      map.current?.querySelector('[aria-current=true]')?.scrollIntoView({ block: 'nearest' }),
    );
    return () => cancelAnimationFrame(frame);
  }, []);
  return (
    <div class="stack" ref={map}>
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
      {WORLDS.map((world) => (
        <World key={world.id} mode={mode} world={world} />
      ))}
    </div>
  );
}
