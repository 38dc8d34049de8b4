import { blend } from '../../core/colours';
import { range } from '../../core/geometry';
import { scatter, type Drawing } from '../../platform/scenery/drawing';
import { groundOf, type Landscape } from '../../platform/scenery/grounds';
import { drawingsOf, type Prop } from '../../platform/scenery/landscapes';
import { palette } from '../../platform/theme';
import { spotsIn, type Leg, type MapLayout, type Spot } from './layout';

/** The length of one wave in a region's upper edge, and the area that has one mark, in rem. */
const WAVE = 7;
const AREA_A_MARK = 16;

const pathOf = (legs: Leg[]) =>
  legs
    .map(
      ([from, ...rest]) => `M${from.x} ${from.y}C${rest.map(({ x, y }) => `${x} ${y}`).join(' ')}`,
    )
    .join('');

function Figure({ drawing, spot: { x, y, side } }: { drawing: Drawing; spot: Spot }) {
  return (
    <g transform={`translate(${x - side / 2} ${y - side / 2}) scale(${side / 100})`}>
      {drawing.map(({ path, fill = 'none', stroke, width }, index) => (
        <path key={index} d={path} fill={fill} stroke={stroke} stroke-width={width} />
      ))}
    </g>
  );
}

interface Props {
  layout: MapLayout;
  landscapes: Landscape[];
  guests?: Prop[];
  /** Says for each leg of the path whether the player has walked it. */
  walked: boolean[];
}

/** The picture under a map's stops: its regions, their props, and the path. */
export function Terrain({ layout, landscapes, guests, walked }: Props) {
  const { width, height, regions, legs } = layout;
  const colours = palette.value;
  const road = pathOf(legs);
  const behind = pathOf(legs.filter((_, index) => walked[index]));
  return (
    <svg class="terrain" viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
      {regions.map((region, index) => {
        const { top, bottom } = region;
        const ground = groundOf(landscapes[index], colours);
        const { mark, props } = drawingsOf(landscapes[index], colours, guests);
        const waves = `q${WAVE / 4} -0.9 ${WAVE / 2} 0${`t${WAVE / 2} 0`.repeat((2 * width) / WAVE + 3)}`;
        const marks = range(Math.round((width * (bottom - top)) / AREA_A_MARK)).map((each) => ({
          x: width * scatter(each, index, 3),
          y: top + 1 + (bottom - top - 2) * scatter(each, index, 4),
          side: 3,
        }));
        return (
          <g key={index}>
            <path
              d={`M${-1 - WAVE * scatter(index, 0)} ${index > 0 ? top : -1}${waves}V${bottom + 1}H-1z`}
              fill={ground}
              stroke={blend(ground, colours.ink, 0.3)}
              stroke-width="0.12"
            />
            {marks.map((spot, each) => (
              <Figure key={each} drawing={mark} spot={spot} />
            ))}
            {spotsIn(layout, region, index).map((spot, each) => (
              <Figure key={`prop ${each}`} drawing={props[each % props.length]} spot={spot} />
            ))}
          </g>
        );
      })}
      <path class="verge" d={road} />
      <path class="road" d={road} />
      <path class="dashes" d={road} />
      <path class="walked" d={behind} />
      <path class="footsteps" d={behind} />
    </svg>
  );
}
