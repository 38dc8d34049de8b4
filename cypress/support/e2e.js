import 'cypress-real-events';

let errors = [];

Cypress.on('window:before:load', (page) => {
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
