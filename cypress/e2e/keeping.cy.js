import {
  alert,
  arrive,
  cdp,
  click,
  downloadedSave,
  goTo,
  key,
  mouse,
  ON_WEBGL,
  openFile,
  reload,
  sharedLink,
  spoken,
  stat,
  status,
  visit,
} from '../support/play';
import {
  clearStorage,
  envelope,
  expectEntries,
  expectStored,
  fillDisk,
  store,
  storeElsewhere,
} from '../support/storage';

const GAME = { mines: ['*...', '....', '...*'], marks: ['?o??', '????', '????'], steps: 1 };
const cell =
  (column, row) =>
  ({ x, y, scale }) => ({ x: x + (column + 0.5) * scale, y: y + (row + 0.5) * scale });

function playOn() {
  mouse.click(cell(3, 0));
  stat('steps').should('have.text', '2');
}

function failToLoad(chunk, times) {
  cdp('Network.clearBrowserCache');
  cy.intercept({ url: new RegExp(`${chunk}\\.\\w+\\.js`), times }, { statusCode: 503 }).as(
    'failed',
  );
}

describe('nothing is lost', () => {
  it('a share link asks before it replaces a game, and a cut one says so', () => {
    visit('mines?mode=classic', { 'mines-classic': GAME });
    sharedLink().then((hash) => {
      click('Close');
      playOn();
      goTo(hash.slice(0, -5));
      alert().should('contain', 'cut off');
      goTo(hash);
      cy.get('dialog').should('be.visible');
      reload('mines');
      click('Cancel');
      stat('steps').should('have.text', '2');
      cy.hash().should('equal', '#/mines?mode=classic');
      goTo(hash);
      click('Load');
      stat('steps').should('have.text', '1');
      cy.hash().should('equal', '#/mines?mode=classic');
    });
  });

  it('a link in a message, and the file that stands in for it, open on other screens', () => {
    visit('mines?mode=classic', { 'mines-classic': GAME });
    sharedLink().then((hash) => {
      cy.get('dialog').should('contain', 'cannot reach a friend');
      click('Download the file');
      click('Close');
      playOn();
      goTo('#/');
      arrive('menu');
      click('Open a link');
      cy.get('dialog textarea').type(`Beat me (https://elsewhere.test/${hash}).`, { delay: 0 });
    });
    key.press('Enter');
    click('Cancel');
    goTo('#/tetris?mode=classic');
    arrive('tetris');
    downloadedSave('shared-mines-classic.json').then(openFile);
    click('Load');
    stat('steps').should('have.text', '1');
  });

  it('a link opens at once for someone new to the game, and asks the next time', () => {
    const link = 'maze?mode=draw&share=1.H4sIAAAAAAAAA_NX8OeKUPDnAgDVTVxPCAAAAA';
    visit(link);
    stat('size').should('have.text', '2×2');
    goTo(`#/${link}`);
    cy.get('dialog').should('contain', 'in place of your drawing?');
  });

  it('the menu offers the game played last, and then the one before it', () => {
    visit('mines?mode=classic', {
      'mines-classic': GAME,
      activity: { mines: { underWay: 'modern' } },
    });
    key.press('Escape');
    cy.get('a[href="#/mines?mode=classic"]')
      .should('contain', 'Continue: School exercise')
      .realClick();
    arrive('mines');
    mouse.click(cell(0, 0));
    spoken().should('contain', 'A1, mine.');
    key.press('Escape');
    cy.get('a[href="#/mines"]').should('contain', 'Continue: Timed game');
  });

  it('a backup merges into another device', () => {
    visit('', { 'mines-classic': GAME, 'balls-fence-records': { score: 900, level: 1 } });
    click('Settings');
    click('Backup');
    click('Export everything');
    downloadedSave(`recess-arcade-${new Date().toLocaleDateString('sv')}.json`).then((backup) => {
      clearStorage();
      store({ 'balls-fence-records': { score: 5, level: 4 } });
      reload('menu');
      openFile(backup);
    });
    expectStored('balls-fence-records', (records) =>
      expect(records).to.deep.equal({ endless: { score: 900, level: 4 } }),
    );
    expectStored('mines-classic', (game) => expect(game).to.deep.equal(GAME));
    cy.get('.banner').should('contain', 'The backup is imported.');
  });

  it('a backup changes nothing if its question is closed, and reaches a game that was open', () => {
    const backup = envelope('backup', {
      'mines-classic': envelope('mines-classic', { ...GAME, steps: 7 }),
      'balls-fence-records': envelope('balls-fence-records', { score: 5, level: 4 }),
      chess: 'e4',
    });
    visit('mines?mode=classic', { 'mines-classic': GAME });
    key.press('Escape');
    arrive('menu');
    openFile(backup);
    click('Close');
    cy.get('dialog').should('not.exist');
    expectEntries((all) => expect(all).not.to.have.property('balls-fence-records'));
    openFile(backup);
    click('Replace them');
    cy.get('dialog [role=status]').should('contain', 'could not be read').and('contain', 'chess');
    goTo('#/mines?mode=classic');
    stat('steps').should('have.text', '7');
  });

  it('a move in another tab is taken up, not written over', () => {
    visit('mines?mode=classic', { 'mines-classic': { ...GAME, steps: 0 } });
    storeElsewhere('mines-classic', envelope('mines-classic', GAME));
    stat('steps').should('have.text', '1');
    playOn();
  });

  it('a page that Back brings out of the cache takes up what was stored meanwhile', () => {
    visit('mines?mode=classic', { 'mines-classic': { ...GAME, steps: 0 } });
    // A page hears of no change while it is in the cache.
    store({ 'mines-classic': GAME });
    cy.window().then((page) => {
      page.dispatchEvent(new page.PageTransitionEvent('pageshow', { persisted: true }));
    });
    stat('steps').should('have.text', '1');
  });

  it('an entry from a newer version is set aside', () => {
    const newer = envelope('mines-classic', GAME, 99);
    visit('mines?mode=classic', { 'mines-classic': newer });
    cy.get('.banner').should('contain', 'set aside');
    expectEntries((all) => expect(Object.values(all)).to.include(newer));
  });

  it('an entry that an older version set aside comes back', () => {
    visit('mines?mode=classic', { 'mines-classic:set-aside:1700000000000': GAME });
    playOn();
    reload('mines');
    stat('steps').should('have.text', '2');
  });

  it('a newer version in another tab keeps its entry', () => {
    const newer = envelope('mines-classic', GAME, 99);
    visit('mines?mode=classic', { 'mines-classic': GAME });
    storeElsewhere('mines-classic', newer);
    cy.get('.banner').should('contain', 'newer version is running');
    click('Close');
    playOn();
    expectEntries((all) => expect(all['mines-classic']).to.equal(newer));
  });

  it('the game runs with storage full, and says what cannot be kept', () => {
    visit('mines?mode=classic', { 'mines-classic': GAME }, fillDisk);
    // The banner moves the board, so the click is aimed only once it is there.
    cy.get('.banner').should('contain', 'cannot be kept');
    playOn();
  });

  it('the game outlives a lost WebGL context', ON_WEBGL, () => {
    visit('mines?mode=classic', { 'mines-classic': GAME });
    cy.get('.surface canvas').then(([canvas]) => {
      const control = canvas.getContext('webgl').getExtension('WEBGL_lose_context');
      canvas.addEventListener('webglcontextlost', () => setTimeout(() => control.restoreContext()));
      control.loseContext();
      return new Promise((restored) =>
        canvas.addEventListener('webglcontextrestored', () => restored(null)),
      );
    });
    playOn();
  });

  it('the games run without WebGL', () => {
    visit('mines?mode=classic', { 'mines-classic': GAME });
    cy.document().should(
      (page) => expect(page.createElement('canvas').getContext('webgl')).to.be.null,
    );
    playOn();
    for (const game of ['tetris', 'billiards', 'maze', 'balls']) {
      goTo(`#/${game}`);
      arrive(game);
    }
  });

  it('emulated WebGL is passed over for a plain canvas', { env: { graphics: 'llvmpipe' } }, () => {
    visit('mines?mode=classic', { 'mines-classic': GAME });
    cy.get('.surface canvas').should(([canvas]) => expect(canvas.getContext('2d')).to.exist);
    playOn();
  });

  it('a match goes on after its worker has crashed twice', () => {
    visit('billiards?mode=match', {}, (page) => {
      const { Worker } = page;
      let started = 0;
      page.Worker = function (url) {
        return new Worker(started++ < 2 ? 'missing.js' : url);
      };
    });
    key.press('Space', ...Array(6).fill('ArrowDown'), 'Enter');
    click('Try again');
    expectStored('billiards-match', ({ turns }) => expect(turns.length).to.be.above(1));
  });

  it('a crashed worker is replaced', () => {
    visit(
      'maze?mode=classic',
      { 'maze-playback:classic': { position: 0.9, speed: 8, paused: false } },
      (page) => {
        const { Worker } = page;
        let started = 0;
        page.Worker = function (url) {
          return new Worker(started++ === 0 ? 'missing.js' : url);
        };
      },
    );
    status().should('contain', 'The shortest way takes');
  });

  it('a game opens although a request for it was dropped', () => {
    failToLoad('mines', 1);
    visit('mines?mode=classic', { 'mines-classic': GAME });
    cy.get('@failed.all').should('have.length', 1);
    playOn();
  });

  it('a game that fails to load can be tried again', () => {
    failToLoad('mines', 2);
    visit('', { 'mines-classic': GAME });
    goTo('#/mines?mode=classic');
    click('Try again');
    arrive('mines');
    playOn();
  });

  it('a backup that needs a game which fails to load can be opened again', () => {
    const backup = envelope('backup', { 'mines-classic': envelope('mines-classic', GAME) });
    failToLoad('mines-formats', 2);
    visit('');
    openFile(backup);
    cy.get('.banner').should('contain', 'Nothing was imported');
    openFile(backup);
    expectStored('mines-classic', (game) => expect(game).to.deep.equal(GAME));
  });
});
