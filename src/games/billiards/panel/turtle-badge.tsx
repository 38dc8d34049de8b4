import { useEffect, useRef } from 'preact/hooks';
import { paintTurtle, type Coat } from '../art/turtle';

const PIXELS = 80;

/** A small picture of a player's turtle, shown beside their name. */
export function TurtleBadge({ coat }: { coat: Coat }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const brush = canvas.current?.getContext('2d');
    if (!brush) return;
    brush.setTransform(PIXELS / 100, 0, 0, PIXELS / 100, 0, 0);
    brush.clearRect(0, 0, 100, 100);
    paintTurtle(brush, coat, 0);
  }, [coat]);
  return (
    <canvas ref={canvas} class="turtle-badge" width={PIXELS} height={PIXELS} aria-hidden="true" />
  );
}
