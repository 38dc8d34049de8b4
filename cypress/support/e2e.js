import 'cypress-real-events';

let errors = [];

Cypress.on('window:before:load', (page) => {
  // A service worker would serve pages past Cypress, so only the test of it gets one.
  if (!Cypress.env('offline')) delete Object.getPrototypeOf(page.navigator).serviceWorker;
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
