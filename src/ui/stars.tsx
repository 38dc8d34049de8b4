import { range } from '../core/geometry';
import { Icon } from './icons';

export function Stars({ stars }: { stars: number }) {
  return (
    <span class="stars" aria-hidden="true">
      {range(3).map((star) => (
        <span key={star} class={star < stars ? 'won' : ''}>
          <Icon name="star" />
        </span>
      ))}
    </span>
  );
}
