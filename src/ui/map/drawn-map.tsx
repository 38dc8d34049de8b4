import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Point } from '../../core/geometry';
import { remSize } from '../../platform/device';
import { isEmbedded } from '../../platform/embed';
import { t } from '../../platform/language';
import { Button } from '../buttons';
import { Icon } from '../icons';
import { Stars } from '../stars';
import { steerByKeys } from './arrow-keys';
import { layOutMap } from './layout';
import { Terrain } from './terrain';
import type { MapProps } from './types';
import './map.css';

const placedAt = ({ x, y }: Point) => ({ left: `${x}rem`, top: `${y}rem` });

function Marker() {
  return (
    <svg class="marker" viewBox="0 0 24 32" aria-hidden="true">
      <path d="M12 30C7 22 2 18 2 12a10 10 0 0 1 20 0c0 6-5 10-10 18z" />
      <circle cx="12" cy="12" r="4" />
    </svg>
  );
}

function Regions<Level extends { id: string }>({
  width,
  ...props
}: MapProps<Level> & { width: number }) {
  const { campaign, chapters, currentId, labelOf, numberOf, captionOf, pictureOf } = props;
  const lastStop = isEmbedded && !props.lastStop?.staysInMode ? undefined : props.lastStop;
  const current = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    // Centring would also scroll the site around an embedded page.
    current.current?.scrollIntoView({ block: isEmbedded ? 'nearest' : 'center' });
  }, []);
  const layout = layOutMap(
    width,
    chapters.map(({ levels, extra }) => levels.length + (extra ? 1 : 0)),
    { hasCaptions: !!captionOf, hasLastStop: !!lastStop },
  );
  const won = chapters.flatMap(({ levels, extra }) => {
    const wins = levels.map((level) => campaign.starsOn(level) > 0);
    return extra ? [...wins, wins[wins.length - 1]] : wins;
  });

  function stopFor(level: Level, at: Point) {
    const stars = campaign.starsOn(level);
    const isCurrent = level.id === currentId;
    return (
      <button
        key={level.id}
        ref={isCurrent ? current : undefined}
        type="button"
        class={pictureOf ? 'stop signboard' : 'stop stone'}
        style={placedAt(at)}
        data-won={stars > 0}
        aria-current={isCurrent}
        aria-label={t(labelOf(level, stars))}
        onClick={() => props.onPick(level)}
      >
        {isCurrent && <Marker />}
        {pictureOf && <span class="picture">{pictureOf(level)}</span>}
        <b>{numberOf?.(level) ?? campaign.numberOf(level)}</b>
        <Stars stars={stars} />
        {captionOf && <small>{t(captionOf(level))}</small>}
      </button>
    );
  }

  return (
    <div class="regions" style={{ height: `${layout.height}rem` }}>
      <Terrain
        layout={layout}
        landscapes={chapters.map(({ landscape }) => landscape)}
        guests={props.guests}
        walked={[true, ...won]}
      />
      {chapters.map(({ name, levels, extra }, index) => {
        const { top, stops } = layout.regions[index];
        return (
          <div key={levels[0].id} role="group" aria-label={t(name)}>
            <h3 style={placedAt({ x: width / 2, y: top + 2 })}>
              {t(name)}
              <small>
                <Icon name="star" /> {campaign.starsText(levels)}
              </small>
            </h3>
            {levels.map((level, place) => stopFor(level, stops[place]))}
            {extra && (
              <button
                type="button"
                class="stop button"
                style={placedAt(stops[levels.length])}
                onClick={extra.run}
              >
                {t(extra.label)}
              </button>
            )}
          </div>
        );
      })}
      {lastStop && (
        <div class="last-stop" role="group" aria-label={lastStop.title && t(lastStop.title)}>
          {lastStop.title && <b aria-hidden="true">{t(lastStop.title)}</b>}
          {!lastStop.title && (
            <svg viewBox="0 0 40 20" aria-hidden="true">
              <path d="M20 10C8-6-6 14 6 17q6 1 14-7C32-6 46 14 34 17q-6 1-14-7" />
            </svg>
          )}
          {lastStop.choices.map(({ label, run }, index) => (
            <Button key={index} label={label} primary={!lastStop.title} onClick={run} />
          ))}
        </div>
      )}
    </div>
  );
}

/** Draws the map for the width that it is given. */
export function DrawnMap<Level extends { id: string }>(props: MapProps<Level>) {
  const element = useRef<HTMLDivElement>(null);
  const [pixels, setPixels] = useState(0);
  useLayoutEffect(() => {
    const map = element.current;
    if (!map) return;
    // The new layout changes the map's height, which must not happen while the browser is reporting sizes.
    const observer = new ResizeObserver(() =>
      requestAnimationFrame(() => setPixels(map.clientWidth)),
    );
    observer.observe(map);
    const stopSteering = steerByKeys(map);
    return () => {
      observer.disconnect();
      stopSteering();
    };
  }, []);
  return (
    <div ref={element}>{pixels > 0 && <Regions {...props} width={pixels / remSize.value} />}</div>
  );
}
