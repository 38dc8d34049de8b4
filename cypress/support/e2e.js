import 'cypress-real-events';

const UNMASKED_RENDERER = 0x9246;

let errors = [];

Cypress.on('window:before:load', (page) => {
  // A service worker would serve pages past Cypress, so only the test of it gets one.
  if (!Cypress.env('offline')) delete Object.getPrototypeOf(page.navigator).serviceWorker;
  // Most players get WebGL, so the tests do too, although it is emulated here.
  const { getParameter } = page.WebGLRenderingContext.prototype;
  page.WebGLRenderingContext.prototype.getParameter = function (asked) {
    if (asked !== UNMASKED_RENDERER) return getParameter.call(this, asked);
    return Cypress.env('graphics') ?? 'A graphics card';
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
});

afterEach(() => {
  expect(errors, 'console errors').to.deep.equal([]);
});
