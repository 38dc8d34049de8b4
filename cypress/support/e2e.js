import 'cypress-real-events';
import { clearStorage } from './storage';

const UNMASKED_RENDERER = 0x9246;

let errors = [];

/** Gives the page WebGL on a graphics card of this name, or else none, since even opening an emulated one takes time. */
function setGraphics(page, name) {
  const { getContext } = page.HTMLCanvasElement.prototype;
  page.HTMLCanvasElement.prototype.getContext = function (kind, options) {
    return kind.includes('webgl') && !name ? null : getContext.call(this, kind, options);
  };
  const { getParameter } = page.WebGLRenderingContext.prototype;
  page.WebGLRenderingContext.prototype.getParameter = function (asked) {
    return asked === UNMASKED_RENDERER ? name : getParameter.call(this, asked);
  };
}

Cypress.on('window:before:load', (page) => {
  // A service worker would serve pages past Cypress, so only the test of it gets one.
  if (!Cypress.env('offline')) delete Object.getPrototypeOf(page.navigator).serviceWorker;
  setGraphics(page, Cypress.env('graphics'));
  page.devicePixelRatio = Cypress.env('pixelRatio');
  const log = page.console.error;
  page.console.error = (...parts) => {
    errors.push(parts.join(' '));
    log(...parts);
  };
  page.addEventListener('securitypolicyviolation', ({ violatedDirective, blockedURI }) =>
    errors.push(`${violatedDirective} blocked ${blockedURI}`),
  );
});

beforeEach(() => {
  errors = [];
  clearStorage();
});

afterEach(function () {
  // The screenshot of a failure breaks the page's policy, and a failed hook skips the rest of the spec.
  if (this.currentTest.state !== 'failed') expect(errors, 'console errors').to.deep.equal([]);
});

// A failed test often waited for something that the page had refused, and said why.
Cypress.on('fail', (error) => {
  const said = [...Cypress.$('[role=alert], dialog p')].map(({ textContent }) => textContent);
  error.message += `\n\nThe page said: ${JSON.stringify([...said.filter(Boolean), ...errors])}`;
  throw error;
});
