import { arrive, cdp, goTo, visit } from '../support/play';

const hostAt = (state) => new URL(`/host/${state}`, Cypress.config('baseUrl')).href;
const setHost = (state) => cy.request(hostAt(state));

const FILLING_A_CACHE = { timeout: 60_000 };

let tab;

/** Cypress cannot follow a page that a service worker serves, so a frame of its own stands for a tab. */
function openTab() {
  cy.then(() => {
    tab = Object.assign(top.document.createElement('iframe'), { src: Cypress.config('baseUrl') });
    Object.assign(tab.style, { position: 'fixed', inset: 0, width: '800px', height: '600px' });
    top.document.body.append(tab);
  });
}

const inTab = (selector) =>
  cy
    .window({ timeout: 20_000 })
    .should(() => expect(tab.contentDocument.querySelector(selector), selector).to.exist);

function firstVisit() {
  // A visit that the browser's cache answers leaves Cypress's own copy of the page for the next request.
  cdp('Network.clearBrowserCache');
  visit('');
  cy.window().its('navigator.serviceWorker.controller', FILLING_A_CACHE).should('exist');
}

const registrations = () => navigator.serviceWorker.getRegistrations();

afterEach(() => {
  tab?.remove();
  setHost('up');
  cy.then(async () => {
    for (const registration of await registrations()) await registration.unregister();
  });
});

// Filling a cache through Cypress takes ten seconds or more, so each test's worker finds what the first one's stored.
after(() =>
  cy.then(async () => {
    for (const name of await caches.keys()) await caches.delete(name);
  }),
);

describe('on a host that redirects index.html', { env: { offline: true } }, () => {
  it('the second visit opens, also with the host down', () => {
    setHost('redirecting');
    firstVisit();
    setHost('down');
    openTab();
    inTab('body[data-scene=menu]');
  });
});

describe('after one visit', { env: { offline: true } }, () => {
  beforeEach(firstVisit);

  for (const state of ['replaced', 'replaced-everywhere']) {
    it(`another project at the address shows by its second visit (${state})`, () => {
      setHost(state);
      cdp('Network.clearBrowserCache');
      openTab();
      cy.then({ timeout: 15_000 }, async () => {
        while ((await registrations()).length > 0) await Cypress.Promise.delay(40);
        tab.remove();
      });
      openTab();
      inTab('#other');
    });
  }

  it('every game opens with the host down, workers included', () => {
    setHost('down');
    cdp('Network.clearBrowserCache');
    openTab();
    inTab('body[data-scene=menu]');
    for (const route of [...Object.keys(Cypress.env('games')), 'maze?mode=solve']) {
      cy.then(() => void (tab.contentWindow.location.hash = `#/${route}`));
      inTab(`body[data-scene=${route.split('?')[0]}]`);
    }
    inTab('.dock input[type=range]:enabled');
    cy.then(registrations).should('have.length', 1);
  });

  it('an update waits to be accepted, and leaves an older tab working', () => {
    setHost('updated');
    cy.window().then({ timeout: 30_000 }, async (page) => {
      const registration = await page.navigator.serviceWorker.ready;
      // A check that begins while the page's own is under way gets that one's answer, from before the release.
      while (!registration.installing && !registration.waiting) await registration.update();
    });
    cy.get('.banner', FILLING_A_CACHE).should('contain', 'A new version is ready');
    openTab();
    inTab('body[data-scene=menu]:not([data-release]) .banner .primary').then(() =>
      tab.contentDocument.querySelector('.banner .primary').click(),
    );
    inTab('body[data-scene=menu][data-release=next]');
    setHost('down');
    cdp('Network.clearBrowserCache');
    goTo('#/tetris');
    arrive('tetris');
  });
});
