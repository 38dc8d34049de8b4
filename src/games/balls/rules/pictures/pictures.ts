export const BUNDLED_PICTURES = ['beach', 'foot', 'basket', 'tennis', 'dotted', 'star'];
/** How many pictures of their own a player can add. */
export const MOST_PICTURES = 12;

export interface BallPicture {
  /** The name of a bundled picture, or the id of one of the player's. */
  picture: string;
  /** The width divided by the height. */
  aspect: number;
}
