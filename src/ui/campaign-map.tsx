import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Phrase } from '../core/language/phrase';
import { t } from '../platform/language';
import { Icon } from './icons';
import { Stars } from './stars';
import './styles/campaign-map.css';
import './styles/level-map.css';

/** A group of levels that share an idea or a look. */
export interface Chapter<Level> {
  name: Phrase;
  levels: readonly Level[];
  /** A small picture before the name. */
  emblem?: ComponentChildren;
  /** A button that comes after the levels. */
  extra?: ComponentChildren;
}

interface Props<Level> {
  campaign: {
    starsOn(level: { id: string }): number;
    starsText(levels: readonly { id: string }[]): string;
    numberOf(level: { id: string }): number;
  };
  chapters: Chapter<Level>[];
  /** The id of the level in play, to which the map scrolls. */
  currentId?: string;
  /** A level's name for a screen reader. */
  labelOf: (level: Level, stars: number) => Phrase;
  /** The text on a level's button. The default is its number. */
  captionOf?: (level: Level) => ComponentChildren;
  /** With pictures the levels are a grid of cards. Without them they are stones on a winding road. */
  pictureOf?: (level: Level) => ComponentChildren;
  onPick: (level: Level) => void;
}

/** The map of any campaign, with the stars won on each level. */
export function CampaignMap<Level extends { id: string }>(props: Props<Level>) {
  const { campaign, chapters, currentId, labelOf, captionOf, pictureOf, onPick } = props;
  const current = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    // The dialog that holds the map opens only after this effect.
    const frame = requestAnimationFrame(() => current.current?.scrollIntoView({ block: 'center' }));
    return () => cancelAnimationFrame(frame);
  }, []);

  function buttonFor(level: Level) {
    const stars = campaign.starsOn(level);
    return (
      <button
        key={level.id}
        ref={level.id === currentId ? current : undefined}
        type="button"
        class={pictureOf ? 'button' : 'stone'}
        data-won={stars > 0}
        aria-current={level.id === currentId}
        aria-label={t(labelOf(level, stars))}
        onClick={() => onPick(level)}
      >
        {pictureOf?.(level)}
        <b>{captionOf?.(level) ?? campaign.numberOf(level)}</b>
        <Stars stars={stars} />
      </button>
    );
  }

  return (
    <div class={pictureOf ? 'campaign-map with-pictures' : 'campaign-map road'}>
      {chapters.map(({ name, levels, emblem, extra }) => (
        <section key={levels[0].id}>
          <h3>
            {emblem}
            {t(name)}
            <small>
              <Icon name="star" /> {campaign.starsText(levels)}
            </small>
          </h3>
          <div class={pictureOf ? 'level-map' : 'stones'}>
            {levels.map(buttonFor)}
            {extra}
          </div>
        </section>
      ))}
    </div>
  );
}
