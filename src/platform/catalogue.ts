// The build cuts each catalogue into parts, so that a first game waits only for its own texts.
import type { Catalogue } from '../core/language/translation';
import type { Language } from '../locales/languages';

const PARTS: Record<string, (language: Language) => Promise<unknown>> = {
  menu: (of) => import(/* webpackChunkName: "menu-[request]" */ `../locales/${of}.json?menu`),
  arcade: (of) => import(/* webpackChunkName: "arcade-[request]" */ `../locales/${of}.json?arcade`),
  dialogs: (of) =>
    import(/* webpackChunkName: "dialogs-[request]" */ `../locales/${of}.json?dialogs`),
  mines: (of) => import(/* webpackChunkName: "mines-[request]" */ `../locales/${of}.json?mines`),
  tetris: (of) => import(/* webpackChunkName: "tetris-[request]" */ `../locales/${of}.json?tetris`),
  billiards: (of) =>
    import(/* webpackChunkName: "billiards-[request]" */ `../locales/${of}.json?billiards`),
  maze: (of) => import(/* webpackChunkName: "maze-[request]" */ `../locales/${of}.json?maze`),
  balls: (of) => import(/* webpackChunkName: "balls-[request]" */ `../locales/${of}.json?balls`),
  room: (of) => import(/* webpackChunkName: "room-[request]" */ `../locales/${of}.json?room`),
  exercise: (of) =>
    import(/* webpackChunkName: "exercise-[request]" */ `../locales/${of}.json?exercise`),
  marking: (of) =>
    import(/* webpackChunkName: "marking-[request]" */ `../locales/${of}.json?marking`),
};

/** The part `arcade` contains the texts of `menu` too. The others are loaded only by the screens that show them. */
const LEFT_OUT = ['menu', 'room', 'exercise', 'marking'];

export const ALL_PARTS = Object.keys(PARTS).filter((part) => !LEFT_OUT.includes(part));

export async function loadParts(language: Language, parts: string[]): Promise<Catalogue> {
  const modules = await Promise.all(parts.map((part) => PARTS[part](language)));
  return (modules as { default: Catalogue }[]).reduce(
    (all, part) => ({ ...all, ...part.default }),
    {},
  );
}
