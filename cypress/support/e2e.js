import 'cypress-real-events';
import { clearStorage } from './storage';

const UNMASKED_RENDERER = 0x9246;

let errors = [];

Cypress.on('window:before:load', (page) => {
  // A service worker would serve pages past Cypress, so only the test of it gets one.
  if (!Cypress.env('offline')) delete Object.getPrototypeOf(page.navigator).serviceWorker;
  // The arcade draws on a plain canvas where WebGL is emulated, and so the same on every machine here.
  const { getParameter } = page.WebGLRenderingContext.prototype;
  page.WebGLRenderingContext.prototype.getParameter = function (asked) {
    if (asked !== UNMASKED_RENDERER) return getParameter.call(this, asked);
    return Cypress.env('graphics') ?? 'llvmpipe';
  };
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
