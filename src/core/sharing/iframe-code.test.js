// @vitest-environment happy-dom
import { expect, it } from 'vitest';
import { iframeCode } from './iframe-code';

it.each([
  ['https://school.test/#/maze?mode=classic', 'https://school.test/#/maze?mode=classic&embed'],
  [
    'https://school.test/a&copy/#/maze?mode=solve&share=AB-_',
    'https://school.test/a&copy/#/maze?mode=solve&embed&share=AB-_',
  ],
])('writes one frame for %s, whatever its title holds', (link, source) => {
  const title = 'A "maze" <b>&amp;</b>';
  const template = document.createElement('template');
  template.innerHTML = iframeCode(link, title);
  const [frame, ...rest] = template.content.childNodes;
  const attributes = ['src', 'title', 'width', 'height'].map((name) => frame.getAttribute(name));
  expect([attributes, rest]).toEqual([[source, title, '800', '600'], []]);
});
