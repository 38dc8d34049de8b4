import { click, key, PHONE, reload, stat, status, tap, visit } from '../support/play';
import { expectEntries, expectStored } from '../support/storage';
import { enter, MODES } from '../support/tour';

const GAME = { mines: ['*...', '....', '...*'], marks: ['?o??', '????', '????'], steps: 7 };

const item = (id) => cy.get(`[data-requirement=${id}]`);
const showMe = (id) => item(id).find('button').realClick();
const demonstration = () => cy.get('[data-demonstration]');

describe('the sheet of a school exercise', () => {
  it('stands beside each game, and runs a demonstration in its scene', () => {
    visit('');
    for (const game of Object.keys(MODES)) {
      enter(game, 'classic');
      cy.get('.task-sheet h2').should('be.visible');
      cy.get('.show-me').first().realClick();
      cy.get('.demonstration canvas').should('be.visible');
      cy.get('.what-to-watch').should('not.be.empty');
      key.press('Escape');
      cy.get(`.screen:not(.demonstration)[data-mode=classic]`);
    }
  });

  it('plays a demonstration without the viewer’s keys, and leaves their game as it was', () => {
    visit('mines?mode=classic', { 'mines-classic': GAME });
    expectEntries((all) => expect(all).to.have.property('activity')).then((before) => {
      showMe('mines-win');
      stat('steps').should('have.text', '0');
      key.press('?');
      cy.get('[data-demonstration=finished]', { timeout: 15_000 });
      status().should('have.text', 'You won in 2 steps.');
      click('Back to my game');
      stat('steps').should('have.text', '7');
      showMe('mines-flood');
      stat('steps').should('have.text', '1');
      reload('mines');
      stat('steps').should('have.text', '7');
      expectEntries((all) =>
        expect({ ...all, activity: '' }).to.deep.equal({ ...before, activity: '' }),
      );
    });
  });

  it('keeps its ticks', () => {
    visit('maze?mode=classic');
    for (const id of ['maze-way', 'maze-random', 'maze-way']) item(id).find('label').realClick();
    expectStored('exercise-ticks', (ticks) => expect(ticks).to.deep.equal(['maze-random']));
    reload('maze');
    item('maze-random').find('input').should('be.checked');
    cy.get('.task-sheet')
      .should('contain', '1 of 5 done')
      .and('contain', 'maze test -- python3 main.py');
  });

  it('is one tap away on a phone, and makes way for a demonstration', PHONE, () => {
    visit('billiards?mode=classic');
    cy.get('.task-sheet').should('not.be.visible');
    tap('Task');
    cy.get('dialog').should(([dialog]) => expect(dialog.getAnimations()).to.be.empty);
    item('billiards-make').find('button').realTouch();
    cy.get('dialog').should('not.exist');
    stat('turtles').should('have.text', '1');
    cy.contains('.actions button', 'Stop').realTouch();
    demonstration().should('not.exist');
    stat('turtles').should('have.text', '0');
  });

  it('is not fetched for a player', () => {
    const fetched = () =>
      cy.window().then((page) =>
        page.performance
          .getEntriesByType('resource')
          .map(({ name }) => name)
          .join(),
      );
    visit('mines');
    click('How to play');
    cy.get('dialog .keys');
    fetched().should('not.match', /exercise|-sheet/);
    enter('mines', 'classic');
    fetched()
      .should('match', /exercise-en/)
      .and('match', /mines-sheet/);
  });
});
