import { OLD_HAND, WALK } from '../support/boards';
import { arrive, button, click, goTo, key, reload, result, stat, visit } from '../support/play';
import { expectEntries, expectStored, store, stored } from '../support/storage';

const expectResult = (game, pattern) =>
  expectStored('days', (days) => expect(Object.values(days)[0][game]).to.match(pattern));

/** Takes the stored game to where `change` puts it, since playing there would take minutes. */
function skipAhead(name, change, route) {
  goTo('#/');
  arrive('menu');
  expectEntries((all) => expect(all).to.have.property(name)).then((all) => {
    const entry = JSON.parse(all[name]);
    store({ [name]: JSON.stringify({ ...entry, data: change(entry.data) }) });
  });
  reload('menu');
  goTo(`#/${route}`);
  arrive(route.split('?')[0]);
}

const bitOf = (packed, index) => (atob(packed).charCodeAt(index >> 3) >> (index & 7)) & 1;

function openCells(isWanted) {
  stored('mines-game').then(({ mines }) => {
    const cells = Cypress._.range(256).filter((cell) => isWanted(bitOf(mines, cell)));
    const names = cells.map((cell) => 'abcdefghijklmnop'[cell % 16] + (1 + (cell >> 4)));
    cy.get('#command').realClick();
    cy.get('#command').invoke('val', names.join());
    key.press('Enter');
  });
}

const WALKED_OUT = {
  maze: WALK.maze,
  trail: [0, 1, 2, 7, 12, 13, 14],
  times: Array(7).fill(0),
  time: 0,
};

describe('Today’s recess', () => {
  it('counts a challenge once it is done, with a streak and a result to copy', () => {
    visit('');
    cy.contains('.recess a', 'Tetris').realClick();
    cy.get('.bar [data-daily]');
    click('Start');
    cy.get('.countdown');
    cy.get('.countdown').should('not.exist');
    key.press(...Array(18).fill('Space'));
    result().should('contain', 'today’s challenge');
    click('Today’s recess: 1/5');
    cy.get('dialog').should('contain', 'Streak: 1 day');
    cy.get('.copyable')
      .invoke('val')
      .should('match', /Domino Tetris: Score \d+/);
    click('Close');
    result().find('.primary').should('have.text', 'Next: Billiards');
    key.press('Enter');
    arrive('billiards');
    cy.get('[data-daily]');
    goTo('#/');
    cy.get('.recess .done').should('have.length', 1).and('contain', 'Tetris');
  });

  it('ends the fifth on the day’s card, which goes to the share sheet as a picture', () => {
    const day = new Date().toLocaleDateString('sv');
    const days = { [day]: { tetris: '120', billiards: '3/2', maze: '0:31.2', balls: '900' } };
    visit('mines?daily', { ...OLD_HAND, days }, ({ navigator }) => {
      navigator.canShare = () => true;
      navigator.share = cy.stub().as('share').resolves();
    });
    stat('mines').should('have.text', '40');
    openCells((isMine) => isMine);
    cy.get('.day-card').should('contain', 'MinesBoom!').and('contain', 'Maze0:31.2');
    click('Share the day’s card');
    click('Send');
    cy.get('@share')
      .its('firstCall.args.0.files.0')
      .should('include', { name: `recess-arcade-${day}.png`, type: 'image/png' });
  });

  it('plays a past day from the calendar, which mends no streak', () => {
    visit('');
    cy.get('.recess button').realClick();
    click('The month before');
    cy.get('[data-day$=-15]').realClick();

    cy.contains('dialog a', 'Tetris').realClick();
    cy.get('.bar [data-daily]');
    click('Start');
    cy.get('.countdown');
    cy.get('.countdown').should('not.exist');
    key.press(...Array(18).fill('Space'));
    result().should('contain', 'adds to no streak').and('contain', 'Time traveller');
    click('Today’s recess: 0/5');
    cy.get('dialog').should('contain', 'Streak: 0 days');
    click('The month before');
    cy.get('[data-day$=-15] .late').should('have.length', 1);
  });

  it('has Copy in view on the smallest phone', { viewportWidth: 320, viewportHeight: 568 }, () => {
    const day = new Date().toLocaleDateString('sv');
    visit('', { days: { [day]: { mines: '1:02.3' } } }, (page) => {
      const writeText = cy.stub(page.navigator.clipboard, 'writeText').as('copy');
      writeText.onFirstCall().rejects();
    });
    cy.get('.recess button').realClick();
    button('Copy').should(([copy]) => expect(copy.getBoundingClientRect().bottom).to.be.below(568));
    click('Copy');
    cy.focused().should(([text]) =>
      expect(text.selectionEnd - text.selectionStart).to.equal(text.value.length),
    );
    click('Copy');
    button('Copied');
    cy.get('@copy').should(
      'be.calledWith',
      `Recess Arcade ${day}\nMinesweeper: 1:02.3\nStreak: 1 day\n${Cypress.config('baseUrl')}`,
    );
  });

  it('gives a board cleared unaided no hint mark, and no record', () => {
    visit('mines?daily', OLD_HAND);
    stat('mines').should('have.text', '40');
    openCells((isMine) => !isMine);
    expectResult('mines', /^[\d:.]+$/);
    result().should('contain', 'today’s challenge');
    expectEntries((all) => expect(all).to.have.property('mines-history')).should(
      'not.have.property',
      'mines-records',
    );
  });

  it('counts a lost board, whose mines the player has then seen', () => {
    visit('mines?daily', OLD_HAND);
    stat('mines').should('have.text', '40');
    openCells((isMine) => isMine);
    expectResult('mines', /^💥$/);
  });

  it('marks a maze walked with a hint, and goes back to the player’s own level', () => {
    visit('maze?daily', { 'maze-walk-records': { 2: { time: 9000, detour: 0 } } });
    stat('level').should('have.text', 'Today');
    key.press('h');
    skipAhead('maze-walk', () => WALKED_OUT, 'maze?mode=walk');
    expectResult('maze', / 💡$/);
    result().find('.primary').should('have.text', 'Next: Balls');
    result().find('.steps button').eq(1).should('be.enabled').realClick();
    stat('level').should('have.text', '3');
  });

  it('asks before it replaces a puzzle under way, as the map does', () => {
    visit('billiards');
    key.press('Space', ...Array(6).fill('ArrowDown'), 'Enter');
    stat('shots').should('have.text', '1');
    key.press('m');
    click('Table 4, 0 stars');
    click('Cancel');
    goTo('#/billiards?daily');
    button('New game');
    stat('table').should('have.text', '1');
    click('New game');
    stat('table').should('have.text', 'Today');
  });
});
