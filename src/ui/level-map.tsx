import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Phrase } from '../core/language/phrase';
import { t } from '../platform/language';
import { Icon } from './icons';
import { Stars } from './stars';
import './styles/level-map.css';

export interface LevelTile {
  number: number;
  stars: number;
  /** For a screen reader. */
  label: Phrase;
  isCurrent: boolean;
  picture: ComponentChildren;
  pick: () => void;
}

/** One group of a map's levels, with the stars won in it. It scrolls to the level in play. */
export function LevelGroup({ name, tiles }: { name: Phrase; tiles: LevelTile[] }) {
  const current = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    // The dialog opens after this.
    const frame = requestAnimationFrame(() =>
      current.current?.scrollIntoView({ block: 'nearest' }),
    );
    return () => cancelAnimationFrame(frame);
  }, []);
  return (
    <section class="section">
      <h2 class="world">
        {t(name)}
        <small>
          <Icon name="star" /> {tiles.reduce((sum, { stars }) => sum + stars, 0)}/{3 * tiles.length}
        </small>
      </h2>
      <div class="level-map">
        {tiles.map(({ number, stars, label, isCurrent, picture, pick }) => (
          <button
            key={number}
            ref={isCurrent ? current : undefined}
            type="button"
            class="button"
            aria-current={isCurrent}
            aria-label={t(label)}
            onClick={pick}
          >
            {picture}
            {number}
            <Stars stars={stars} />
          </button>
        ))}
      </div>
    </section>
  );
}
