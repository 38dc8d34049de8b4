import { signal } from '@preact/signals';
import { useLayoutEffect, useState } from 'preact/hooks';
import { say, type Phrase } from '../core/language/phrase';
import { Note } from './layout';
import type { MapProps } from './map/types';
import './styles/campaign-map.css';

const code = signal<typeof import('./map/drawn-map') | undefined>();

/** The map of any campaign: a path through its worlds. Its drawings load when it is first opened. */
export function CampaignMap<Level extends { id: string }>(props: MapProps<Level>) {
  const [problem, setProblem] = useState<Phrase>();
  useLayoutEffect(() => {
    import(/* webpackChunkName: "map" */ './map/drawn-map').then(
      (loaded) => (code.value = loaded),
      () => setProblem(say('app.loadFailed')),
    );
  }, []);
  const DrawnMap = code.value?.DrawnMap;
  return (
    <div class="campaign-map" aria-busy={!DrawnMap && !problem}>
      {DrawnMap ? <DrawnMap {...props} /> : problem && <Note text={problem} />}
    </div>
  );
}
