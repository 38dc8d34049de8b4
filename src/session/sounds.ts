export type Sound =
  | 'tick'
  | 'tap'
  | 'pop'
  | 'unpop'
  | 'knock'
  | 'thud'
  | 'launch'
  | 'refuse'
  | 'chime'
  | 'win'
  | 'lose';
