const NUMBER = String.raw`(\d+[.,]?\d*|[.,]\d+)`;
const TYPED = new RegExp(String.raw`^([-+−–]?)\s*${NUMBER}(?:\s*/\s*${NUMBER})?$`);

/**
 * Reads a number as a student types it: with a point or a comma, with any minus sign, or as a fraction. Returns
 * undefined for other text.
 */
export function parseDecimal(text: string): number | undefined {
  const [, sign, above, below = '1'] = TYPED.exec(text.trim()) ?? ([] as undefined[]);
  if (above === undefined) return undefined;
  const size = Number(above.replace(',', '.')) / Number(below.replace(',', '.'));
  if (!Number.isFinite(size)) return undefined;
  return sign && sign !== '+' && size > 0 ? -size : size;
}
