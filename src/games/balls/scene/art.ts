import basket from '../../../../assets/art/ball-basket.svg';
import beach from '../../../../assets/art/ball-beach.svg';
import dotted from '../../../../assets/art/ball-dotted.svg';
import foot from '../../../../assets/art/ball-foot.svg';
import star from '../../../../assets/art/ball-star.svg';
import tennis from '../../../../assets/art/ball-tennis.svg';
import { loadSvg } from '../../../platform/brush';

const SOURCES = { beach, foot, basket, tennis, dotted, star };

export const BALL_ART = new Map(
  await Promise.all(
    Object.entries(SOURCES).map(async ([name, svg]) => [name, await loadSvg(svg)] as const),
  ),
);
