import { arrive, click, goTo, hideTab, key, visit } from '../support/play';

/** Counts the tones that have been started and have not ended. Only music keeps any of them going. */
function countTones(page) {
  const { start } = page.OscillatorNode.prototype;
  page.tones = 0;
  page.OscillatorNode.prototype.start = function (time) {
    page.tones++;
    this.addEventListener('ended', () => page.tones--);
    start.call(this, time);
  };
}

const hasLoadedMusic = (page) =>
  page.performance.getEntriesByType('resource').some(({ name }) => name.includes('/music.'));
const expectMusic = () =>
  cy
    .window()
    .should((page) => expect([hasLoadedMusic(page), page.tones > 3]).to.deep.equal([true, true]));
const expectSilence = () => cy.window().its('tones').should('equal', 0);

describe('Music', () => {
  it('waits for a gesture, and rests in a school exercise, a pause and a hidden page', () => {
    visit('', {}, countTones);
    cy.window().should((page) => expect(hasLoadedMusic(page)).to.equal(false));
    key.press('x');
    expectMusic();
    goTo('#/mines?mode=classic');
    arrive('mines');
    expectSilence();
    goTo('#/tetris');
    arrive('tetris');
    click('Start');
    cy.get('.countdown').should('not.exist');
    expectMusic();
    key.press('p');
    expectSilence();
    goTo('#/');
    arrive('menu');
    expectMusic();
    hideTab();
    expectSilence();
  });
});
