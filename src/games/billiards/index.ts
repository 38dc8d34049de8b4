import { phrases } from '../../core/phrase';
import { common } from '../../ui/messages';
import type { GameEntry } from '../../ui/mode';

const say = phrases({
  title: ['Turtle Billiards', 'Teknősbiliárd', 'Korytnačí biliard', 'Kaplumbağa Bilardo'],
  blurb: [
    'Pull a turtle back and let it go.',
    'Húzd hátra a teknőst, és engedd el.',
    'Potiahni korytnačku a pusti ju.',
    'Kaplumbağayı geri çek ve bırak.',
  ],
});

export const billiards: GameEntry = {
  id: 'billiards',
  ...say,
  accent: { light: '#1d713d', dark: '#9be0a8' },
  preview: () => import(/* webpackChunkName: "menu" */ './scene/preview'),
  modes: [
    {
      id: 'classic',
      name: common.classic,
      load: () => import(/* webpackChunkName: "billiards" */ './panel/classic-mode'),
    },
  ],
};
