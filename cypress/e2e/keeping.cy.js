import {
  alert,
  arrive,
  click,
  downloaded,
  envelope,
  expectStored,
  key,
  mouse,
  openFile,
  stat,
  status,
  visit,
} from '../support/play';

const GAME = { mines: ['*...', '....', '...*'], marks: ['?o??', '????', '????'], steps: 1 };
const cell =
  (column, row) =>
  ({ x, y, scale }) => ({ x: x + (column + 0.5) * scale, y: y + (row + 0.5) * scale });
const goTo = (hash) => cy.window().then((page) => void (page.location.hash = hash));

function playOn() {
  mouse.click(cell(3, 0));
  stat('steps').should('have.text', '2');
}

describe('nothing is lost', () => {
  it('a share link asks before it replaces a game, and a cut one says so', () => {
    visit('mines?mode=classic', { 'mines-classic': GAME });
    click('Share a link');
    cy.get('.copyable')
      .invoke('val')
      .then((link) => {
        const { hash } = new URL(link);
        key.press('Escape');
        playOn();
        goTo(hash.slice(0, -5));
        alert().should('contain', 'cut off');
        goTo(hash);
        click('Cancel');
        stat('steps').should('have.text', '2');
        goTo(hash);
        click('Open');
        click('Load');
        stat('steps').should('have.text', '1');
      });
  });

  it('the day’s challenge counts once it is done, and the menu shows what to continue', () => {
    visit('mines?mode=classic', { 'mines-classic': GAME });
    key.press('Escape');
    cy.get('a[href="#/mines?mode=classic"]').should('contain', 'Continue');
    click('Today’s recess: 0/5');
    cy.contains('dialog a', 'Domino Tetris').realClick();
    cy.get('.countdown');
    cy.get('.countdown').should('not.exist');
    key.press(...Array(18).fill('Space'));
    status().should('contain', 'today’s challenge');
    click('Today’s recess');
    cy.get('dialog').should('contain', 'Streak: 1 day');
    cy.get('.copyable')
      .invoke('val')
      .should('match', /Domino Tetris: \d+/);
  });

  it('a backup merges into another device', () => {
    visit('', { 'mines-classic': GAME, 'balls-fence-records': { score: 900, level: 1 } });
    click('Backup');
    click('Download recess-arcade.json');
    downloaded(`recess-arcade-${new Date().toLocaleDateString('sv')}.json`).then((backup) => {
      cy.clearLocalStorage();
      cy.window().then((page) =>
        page.localStorage.setItem(
          'recess-arcade:balls-fence-records',
          envelope('balls-fence-records', { score: 5, level: 4 }),
        ),
      );
      openFile(JSON.stringify(backup));
    });
    expectStored('balls-fence-records', (records) =>
      expect(records).to.deep.equal({ score: 900, level: 4 }),
    );
    expectStored('mines-classic', (game) => expect(game).to.deep.equal(GAME));
  });

  it('a move in another tab is taken up, not written over', () => {
    visit('mines?mode=classic', { 'mines-classic': { ...GAME, steps: 0 } });
    cy.window().then((page) => {
      const other = page.document.body.appendChild(page.document.createElement('iframe'));
      other.contentWindow.localStorage.setItem(
        'recess-arcade:mines-classic',
        envelope('mines-classic', GAME),
      );
    });
    stat('steps').should('have.text', '1');
    playOn();
  });

  it('an entry from a newer version is set aside', () => {
    const newer = envelope('mines-classic', GAME, 99);
    visit('mines?mode=classic', { 'mines-classic': newer });
    cy.get('.banner').should('contain', 'set aside');
    cy.window().should((page) => expect(Object.values(page.localStorage)).to.include(newer));
  });

  it('the game runs with storage full, and says what cannot be kept', () => {
    visit('mines?mode=classic', { 'mines-classic': GAME }, (page) =>
      cy.stub(page.Storage.prototype, 'setItem').throws(),
    );
    playOn();
    cy.get('.banner').should('contain', 'cannot be kept');
  });

  it('the game outlives a lost WebGL context', () => {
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
    visit('mines?mode=classic', { 'mines-classic': GAME }, (page) => {
      const { getContext } = page.HTMLCanvasElement.prototype;
      page.HTMLCanvasElement.prototype.getContext = function (kind, options) {
        return kind.includes('webgl') ? null : getContext.call(this, kind, options);
      };
    });
    playOn();
    for (const game of ['tetris', 'billiards', 'maze', 'balls']) {
      goTo(`#/${game}`);
      arrive(game);
    }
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

  it('a game that fails to load can be tried again', () => {
    cy.then(() =>
      Cypress.automation('remote:debugger:protocol', { command: 'Network.clearBrowserCache' }),
    );
    cy.intercept({ url: /mines\.\w+\.js/, times: 1 }, { statusCode: 503 });
    visit('', { 'mines-classic': GAME });
    goTo('#/mines?mode=classic');
    click('Try again');
    arrive('mines');
    playOn();
  });

  it('one visit keeps every game for offline use', { env: { offline: true } }, () => {
    visit('');
    cy.window().then({ timeout: 30_000 }, async (page) => {
      const registration = await page.navigator.serviceWorker.ready;
      const [name] = await page.caches.keys();
      const kept = (await (await page.caches.open(name)).keys()).map(({ url }) => url).join(' ');
      await registration.unregister();
      for (const file of [
        'index.html',
        'phaser.',
        'mines.',
        'tetris.',
        'billiards.',
        'maze.',
        'balls.',
        '.woff2',
      ])
        expect(kept).to.contain(file);
    });
  });
});
