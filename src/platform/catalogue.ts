// The build cuts each catalogue into parts, so that a first game waits only for its own texts.
// Most parts' files have no name, because the page would have to list every name in every language.
import type { Catalogue } from '../core/language/translation';
import type { Language } from '../locales/languages';

const PARTS: Record<string, (language: Language) => Promise<unknown>> = {
  menu: (of) => import(/* webpackChunkName: "menu-[request]" */ `../locales/${of}.json?menu`),
  arcade: (of) => import(`../locales/${of}.json?arcade`),
  dialogs: (of) => import(`../locales/${of}.json?dialogs`),
  mines: (of) => import(`../locales/${of}.json?mines`),
  tetris: (of) => import(`../locales/${of}.json?tetris`),
  billiards: (of) => import(`../locales/${of}.json?billiards`),
  maze: (of) => import(`../locales/${of}.json?maze`),
  balls: (of) => import(`../locales/${of}.json?balls`),
  room: (of) => import(`../locales/${of}.json?room`),
  exercise: (of) =>
    import(/* webpackChunkName: "exercise-[request]" */ `../locales/${of}.json?exercise`),
  classroom: (of) => import(`../locales/${of}.json?classroom`),
};

/** The part `arcade` contains the texts of `menu` too. The others are loaded only by the screens that show them. */
const LEFT_OUT = ['menu', 'room', 'exercise', 'classroom'];

export const ALL_PARTS = Object.keys(PARTS).filter((part) => !LEFT_OUT.includes(part));

export async function loadParts(language: Language, parts: string[]): Promise<Catalogue> {
  const modules = await Promise.all(parts.map((part) => PARTS[part](language)));
  return (modules as { default: Catalogue }[]).reduce(
    (all, part) => ({ ...all, ...part.default }),
    {},
  );
}
