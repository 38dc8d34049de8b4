import { svgUrl } from '../platform/brush';
import './drawing.css';
import { useLoaded } from './use-loaded';

export type Svg = Promise<{ default: string }>;

/** Shows an SVG drawing once it has loaded. `colours` maps its colours to the ones that replace them. */
export function Drawing({
  load,
  name,
  colours,
}: {
  load: () => Svg;
  name: string;
  colours?: Record<string, string>;
}) {
  const source = useLoaded(load, name).value?.default;
  return <span class="drawing">{source && <img src={svgUrl(source, colours)} alt="" />}</span>;
}
