const PATHS = {
  back: 'M10.5 5 4 12l6.5 7M4.5 12c5-.4 10 .3 15.5 0',
  close: 'M6 6c4 3.6 8 8 12 12M18 6 6 18',
  panel: 'M4 7h9m5 0h2M4 17h2m5 0h9M15.5 4.5a2.5 2.5 0 1 0 .01 0M8.5 14.5a2.5 2.5 0 1 0 .01 0',
  again: 'M19.5 13a7.5 7.5 0 1 1-2.4-6.6L20 9m0-5v5h-5',
  fresh:
    'M11 4c.6 4.6 2.4 6.4 7 7-4.6.6-6.4 2.4-7 7-.6-4.6-2.4-6.4-7-7 4.6-.6 6.4-2.4 7-7Zm8 12v5m-2.5-2.5h5',
  play: 'M7.5 5v14L19 12Z',
  pause: 'M8.5 5.5v13m7-13v13',
  step: 'M6 6v12l8.5-6Zm12.5 0v12',
  stop: 'M6.5 6.5h11v11h-11Z',
  plus: 'M12 5v14M5 12h14',
  minus: 'M5 12h14',
  left: 'M15 5 8 12l7 7',
  right: 'm9 5 7 7-7 7',
  down: 'm5 9 7 7 7-7',
  fast: 'm6 5 6 6 6-6M6 13l6 6 6-6',
  enter: 'M19 6v5a3 3 0 0 1-3 3H5m4-4-4 4 4 4',
  open: 'M3.5 18.5v-13h6l2 2.5H18v3M3.5 18.5 6.5 11h15l-3 7.5Z',
  paste: 'M9 5H5.5v15.5h13V5H15M9 3.5h6v3H9ZM9 11.5h6m-6 4h4',
  download: 'M12 4v11m-4.5-4.5L12 15l4.5-4.5M5 19.5h14',
  trash: 'M4.5 7h15M9.5 7V4.5h5V7M6.5 7l1 13h9l1-13M10.5 11v5m3-5v5',
  help: 'M8.5 8.5c.3-5 7.5-4.7 7.5-.3 0 3-4 3-4 6.3m0 4.5v.1',
  sound: 'M4 9.5v5h3.5L12 19V5L7.5 9.5Zm11.5-.5c1.5 1.7 1.5 4.3 0 6m3-9c3.2 3.4 3.2 8.6 0 12',
  muted: 'M4 9.5v5h3.5L12 19V5L7.5 9.5Zm12 0 5 5m0-5-5 5',
  sun: 'M12 8a4 4 0 1 0 .01 0M12 2.5v2m0 15v2M2.5 12h2m15 0h2M5.3 5.3l1.4 1.4m10.6 10.6 1.4 1.4m0-13.4-1.4 1.4M6.7 17.3l-1.4 1.4',
  moon: 'M19.5 14.5A8 8 0 1 1 10 4a6.7 6.7 0 0 0 9.5 10.5Z',
  globe: 'M12 3.5a8.5 8.5 0 1 0 .01 0M3.5 12h17M12 3.5c-5 4.5-5 12.5 0 17 5-4.5 5-12.5 0-17',
  fit: 'M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5',
  letters: 'm3.5 8 7 8m0-8-7 8M17.5 8c-4.7 0-4.7 8 0 8s4.7-8 0-8',
  picture: 'M4 5h16v14H4Zm0 11 5-5 4 4 2.5-2.5L20 17M15.5 8.8v.1',
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
