// The engines' shells have only the language itself. These stand in for the browser's functions that the formats use.
const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';

const bitsOf = (numbers, width) =>
  numbers.map((number) => number.toString(2).padStart(width, '0')).join('');

globalThis.atob ??= (text) => {
  const digits = [...text.replace(/=+$/, '')].map((digit) => DIGITS.indexOf(digit));
  const bytes = bitsOf(digits, 6).match(/.{8}/g) ?? [];
  return bytes.map((byte) => String.fromCharCode(parseInt(byte, 2))).join('');
};

export const printLine = globalThis.print ?? console.log;
