// All the art that a first move does not need. It loads after the first frame.
export { drawingsOf } from '../../../platform/scenery/landscapes';
export { costumeOf } from './costumes';
export { TILESETS } from './tilesets';
