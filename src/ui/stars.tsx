import { range } from '../core/geometry';
import { Icon } from './icons';

export function Stars({ stars, onLand }: { stars: number; onLand?: (star: number) => void }) {
  return (
    <span class="stars" aria-hidden="true">
      {range(3).map((star) => (
        <span key={star} class={star < stars ? 'won' : ''} onAnimationEnd={() => onLand?.(star)}>
          <Icon name="star" />
        </span>
      ))}
    </span>
  );
}
