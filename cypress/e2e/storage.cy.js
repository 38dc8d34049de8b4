import {
  alert,
  arrive,
  button,
  click,
  downloadedSave,
  goTo,
  key,
  mouse,
  openFile,
  reload,
  stat,
  status,
  visit,
} from '../support/play';
import {
  envelope,
  expectEntries,
  expectStored,
  fillDisk,
  storeAsOlderRelease,
} from '../support/storage';

const GAME = { mines: ['*...', '....', '...*'], marks: ['?o??', '????', '????'], steps: 1 };
const ASIDE = 'mines-classic:set-aside:1700000000000';
const NAME = 'Minesweeper: current game (School exercise)';

function type(line) {
  cy.get('#command').realClick();
  cy.realType(line);
  key.press('Enter');
}

const expectOldKeys = (count) => cy.window().its('localStorage.length').should('equal', count);

describe('storage', () => {
  it('has each move on the disk, and nothing in localStorage', () => {
    visit('mines?mode=classic', { 'mines-classic': GAME });
    type('D1');
    expectStored('mines-classic', ({ steps }) => expect(steps).to.equal(2));
    expectOldKeys(0);
  });

  it('takes over an earlier release’s entries once', () => {
    const entries = {
      'mines-classic': GAME,
      [ASIDE]: '{',
      settings: { theme: 'dark', language: 'en', muted: true },
    };
    storeAsOlderRelease(entries);
    visit('mines?mode=classic');
    stat('steps').should('have.text', '1');
    cy.get('html[data-theme=dark]');
    expectOldKeys(0);
    expectEntries((all) => expect(all).to.include.keys(Object.keys(entries)));
    type('D1');
    expectStored('mines-classic', ({ steps }) => expect(steps).to.equal(2));
    reload('mines');
    stat('steps').should('have.text', '2');
  });

  it('plays an earlier release’s game with IndexedDB blocked, and leaves it where it is', () => {
    storeAsOlderRelease({ 'mines-classic': GAME });
    visit('mines?mode=classic', {}, (page) => {
      cy.stub(page.IDBFactory.prototype, 'open').throws();
      // Firefox refuses this as well where cookies are blocked.
      cy.stub(page, 'BroadcastChannel').throws();
    });
    type('D1');
    stat('steps').should('have.text', '2');
    cy.get('.banner').should('contain', 'cannot be kept');
    expectOldKeys(1);
  });

  it('reopens a closed connection, and exports nothing while it cannot', () => {
    visit('mines?mode=classic', { 'mines-classic': GAME }, (page) => {
      const { transaction } = page.IDBDatabase.prototype;
      page.IDBDatabase.prototype.transaction = function (...options) {
        if (page.closings-- > 0) this.close();
        return transaction.apply(this, options);
      };
    });
    const closeConnection = (times) => cy.window().then((page) => (page.closings = times));
    closeConnection(1);
    type('save anna');
    status().should('contain', 'Saved as anna');
    closeConnection(Infinity);
    type('D1');
    key.press('Escape');
    arrive('menu');
    click('Settings');
    click('Backup');
    click('Export everything');
    cy.get('.banner').should('contain', 'Nothing was exported');
    closeConnection(0);
    expectStored('mines-classic', ({ steps }) => expect(steps).to.equal(2));
  });

  it('says "Saved" only of what was stored, and stores the rest once room is made', () => {
    visit('mines?mode=classic', { 'mines-classic': GAME, [ASIDE]: '{' }, fillDisk);
    type('save anna');
    alert().should('contain', 'anna could not be stored');
    status().should('not.contain', 'Saved');
    cy.window().then((page) => (page.hasRoom = true));
    click('Storage');
    click(`Delete ${NAME}`);
    click('Delete');
    expectStored('mines-slots', ([{ name }]) => expect(name).to.equal('anna'));
    cy.get('.banner').should('not.exist');
    click('Close');
    type('save bela');
    status().should('contain', 'Saved as bela');
  });

  it('asks the browser to keep the site once the player has played, and not before', () => {
    visit('maze?mode=solve', { 'mines-classic': GAME }, (page) => {
      cy.stub(page.navigator.storage, 'persist').as('persist').resolves(false);
      cy.stub(page.navigator.storage, 'persisted').resolves(false);
    });
    expectStored('maze:workshop', () => {});
    goTo('#/mines?mode=classic');
    arrive('mines');
    cy.get('@persist').should('not.be.called');
    type('D1');
    cy.get('@persist').should('be.calledOnce');
    key.press('Escape');
    arrive('menu');
    click('Settings');
    click('Backup');
    cy.get('dialog').should('contain', 'may clear a site that is not used');
  });

  it('shows what takes the room, and restores, downloads and deletes what is set aside', () => {
    visit('', {
      'mines-classic': GAME,
      [ASIDE]: { ...GAME, steps: 7 },
      'maze:draw': 'x'.repeat(700_000),
    });
    click('Settings');
    click('Storage');
    cy.get('.usage').first().should('contain', 'Maze700').and('contain', 'drawing (Draw a maze)');
    cy.get('.set-aside li').should('contain', NAME).and('contain', '2023');
    button('Restore').realClick({ clickCount: 2 });
    cy.get('dialog [role=status]').should('contain', 'What was in its place is now set aside');
    cy.get('.set-aside li').should('have.length', 1);
    expectStored('mines-classic', ({ steps }) => expect(steps).to.equal(7));
    click(`Download ${NAME}`);
    click(`Delete ${NAME}`);
    click('Cancel');
    click(`Delete ${NAME}`);
    click('Delete');
    cy.get('dialog').should('contain', 'Nothing is set aside');
    expectEntries((all) => expect(Object.keys(all).join()).not.to.contain('set-aside'));
    downloadedSave('recess-arcade-mines-classic.json').then(openFile);
    click('Replace them');
    expectStored('mines-classic', (game) => expect(game).to.deep.equal(GAME));
  });

  it('says why an entry cannot be restored, and keeps it', () => {
    visit('', { [ASIDE]: envelope('mines-classic', GAME, 99) });
    click('Settings');
    click('Storage');
    click('Restore');
    cy.get('dialog [role=status]').should('contain', 'newer Recess Arcade');
    cy.get('.set-aside li').should('have.length', 1);
  });

  it('reopens a Free table with a bumper, and its drawing', () => {
    const at = (x, y) => (view) => ({ x: view.x + x * view.scale, y: view.y - y * view.scale });
    const layout = [
      { kind: 'turtle', x: 0, y: 0, radius: 14 },
      { kind: 'bumper', x: 100, y: 0, radius: 30 },
    ];
    visit('billiards?mode=free');
    openFile(envelope('billiards-table', { name: '', layout: Array(201).fill(layout[0]) }));
    alert().should('contain', 'Turtles: this has 201, and the limit is 200');
    openFile(envelope('billiards-table', { name: '', layout }));
    alert().should('be.empty');
    mouse.drag(at(0, 0), at(-60, 0), at(-120, 0));
    expectStored('billiards-free', ({ strokes }) => expect(strokes).not.to.be.empty);
    reload('billiards');
    key.press('n');
    expectStored('billiards-free', (table) => {
      expect(table).to.deep.include({ layout });
      expect([table.turtles.length, table.strokes[0][0]]).to.deep.equal([2, 0]);
    });
    cy.get('.banner').should('not.exist');
    // An iPhone answers so for a canvas that is too large.
    cy.window().then((page) => cy.stub(page.HTMLCanvasElement.prototype, 'toBlob').yields(null));
    click('Files');
    cy.contains('dialog button', /png|picture/i).realClick();
    alert().should('contain', 'cannot make a picture of');
  });
});

describe('a backup', () => {
  const backupOf = (entries) =>
    envelope(
      'backup',
      Cypress._.mapValues(entries, (data, name) => envelope(name, data)),
    );
  const maze = (walls) => ({ width: 2, height: 2, walls, start: 0, end: 3 });

  it('names what it would replace, and what it leaves out', () => {
    visit('', { 'maze:draw': maze('Ag==') });
    openFile(backupOf({ 'maze:draw': maze('BA==') }));
    cy.get('dialog li').should('have.text', 'Maze: drawing (Draw a maze)');
    click('Keep mine');
    cy.get('dialog [role=status]')
      .should('contain', 'stay in the file')
      .and('contain', 'drawing (Draw a maze)');
    expectStored('maze:draw', ({ walls }) => expect(walls).to.equal('Ag=='));
  });

  it('puts the better record on the menu, and adds nothing the second time', () => {
    const scoring = (score) => ({
      'balls-fence-records': { score, level: 1 },
      activity: { balls: { best: `${score}` } },
    });
    visit('', scoring(5));
    openFile(backupOf(scoring(900)));
    cy.get('a[href="#/balls"]').should('contain', 'Best 900');
    cy.get('.banner').should('contain', 'The backup is imported');
    openFile(backupOf(scoring(900)));
    cy.get('.banner').should('contain', 'here already');
  });

  it('does not offer to continue a game that was left in the file', () => {
    visit('', { 'mines-classic': { ...GAME, steps: 0 }, activity: { mines: {} } });
    openFile(backupOf({ 'mines-classic': GAME, activity: { mines: { underWay: 'classic' } } }));
    click('Keep mine');
    cy.get('dialog [role=status]').should('contain', NAME);
    cy.get('.game-card').first().should('not.contain', 'Continue');
    openFile(backupOf({ 'mines-classic': GAME, activity: { mines: { underWay: 'classic' } } }));
    click('Replace them');
    cy.get('.game-card').first().should('contain', 'Continue: School exercise');
  });

  it('does not claim what a full disk refused', () => {
    visit('', {}, fillDisk);
    openFile(backupOf({ 'mines-classic': GAME }));
    cy.get('dialog [role=status]').should('contain', 'Nothing was imported').and('contain', NAME);
    button('Storage');
  });

  it('that is chosen under Settings in a game is imported on the menu', () => {
    visit('mines?mode=classic', { 'mines-classic': GAME });
    click('Settings');
    click('Backup');
    cy.get('#file').then(([input]) => cy.stub(input, 'click'));
    click('Import a backup');
    openFile(backupOf({ 'mines-classic': { ...GAME, steps: 7 } }));
    arrive('menu');
    click('Replace them');
    expectStored('mines-classic', ({ steps }) => expect(steps).to.equal(7));
  });

  it('is told from other files', () => {
    visit('');
    openFile(envelope('mines-classic', GAME));
    cy.get('.banner').should('contain', 'not a backup');
  });
});

describe('an old browser', () => {
  it('plays without the array methods that Chrome 109 lacks', () => {
    visit('mines?mode=classic', { 'mines-classic': GAME }, (page) => {
      for (const list of [page.Array.prototype, Object.getPrototypeOf(page.Uint8Array.prototype)])
        for (const method of ['with', 'toSorted', 'toReversed', 'toSpliced']) delete list[method];
    });
    type('A1!');
    expectStored('mines-classic', ({ marks }) => expect(marks[0]).to.equal('!o??'));
  });

  it('below that gets a plain message', () => {
    cy.visit('#/mines', { onBeforeLoad: (page) => delete page.CompressionStream });
    cy.get('[role=alert]').should('contain', 'too old').and('contain', 'Chrome 109');
    cy.get('.screen').should('not.exist');
  });
});
