import { arrive, cdp, goTo, visit } from '../support/play';

const setHost = (state) => cy.request(new URL(`/host/${state}`, Cypress.config('baseUrl')).href);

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
  cy.window().should(() => expect(tab.contentDocument.querySelector(selector), selector).to.exist);

describe('after one visit', { env: { offline: true } }, () => {
  beforeEach(() => {
    visit('');
    cy.window().its('navigator.serviceWorker.controller', { timeout: 30_000 }).should('exist');
  });

  afterEach(() => {
    tab?.remove();
    setHost('up');
    cy.window().then(async (page) => {
      await (await page.navigator.serviceWorker.ready).unregister();
      for (const name of await page.caches.keys()) await page.caches.delete(name);
    });
  });

  it('every game opens with the host down, workers included', () => {
    setHost('down');
    cdp('Network.clearBrowserCache');
    openTab();
    inTab('body[data-scene=menu]');
    for (const route of ['mines', 'tetris', 'billiards', 'balls', 'maze?mode=solve']) {
      cy.then(() => void (tab.contentWindow.location.hash = `#/${route}`));
      inTab(`body[data-scene=${route.split('?')[0]}]`);
    }
    inTab('.dock input[type=range]:enabled');
  });

  it('an update waits to be accepted, and leaves an older tab working', () => {
    setHost('updated');
    cy.window().then(
      async (page) => void (await (await page.navigator.serviceWorker.ready).update()),
    );
    cy.get('.banner').should('contain', 'A new version is ready');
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
