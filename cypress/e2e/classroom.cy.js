import {
  alert,
  arrive,
  cdp,
  click,
  downloaded,
  key,
  openFile,
  PHONE,
  stat,
  status,
  tap,
  visit,
} from '../support/play';
import { expectAccessible } from '../support/accessibility';

const SAMPLES = 'src/games/maze/rules/samples';
const FOLDER = `${Cypress.config('downloadsFolder')}/classroom`;
const COMMAND = `node ${Cypress.config('projectRoot')}/dist/cli/recess-arcade.cjs`;

const run = (line) => cy.exec(`cd "${FOLDER}" && ${line}`, { failOnNonZeroExit: false });

/** Drops files or folders from the disk, as the system's file manager would. */
function drop(...names) {
  const { x, y, width, height } = window.top.document
    .querySelector('.aut-iframe')
    .getBoundingClientRect();
  const data = {
    items: [],
    files: names.map((name) => `${FOLDER}/${name}`),
    dragOperationsMask: 1,
  };
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    cdp('Input.dispatchDragEvent', { type, x: x + width / 2, y: y + height / 2, data });
}

function enterClassroom() {
  cy.visit('#/classroom');
  cy.get('.classroom');
}

before(() => {
  cy.readFile(`${SAMPLES}/labirent.txt`).then((maze) =>
    cy.writeFile(`${FOLDER}/7b/labirent.txt`, maze),
  );
  cy.readFile(`${SAMPLES}/labirent_cozum.txt`).then((answer) => {
    cy.writeFile(`${FOLDER}/7b/Ayşe/labirent_cozum.txt`, answer);
    cy.writeFile(`${FOLDER}/7b/=Bence/src/labirent_cozum.txt`, answer.replace('X X 1', 'X 1 1'));
  });
  cy.writeFile(`${FOLDER}/7b/Cem/main.py`, 'pass');
  run('mkdir -p 7b/Dóra');
});

describe('marking a class', () => {
  it('gives every student of a dropped folder a row, shows the bad cell, and saves the table', () => {
    enterClassroom();
    drop('7b');
    cy.get('.answers b').should((rows) =>
      expect([...rows].map((row) => row.textContent)).to.deep.equal([
        '=Bence: wrong',
        'Ayşe: right',
        'Cem: no answer',
        'Dóra: no answer',
      ]),
    );
    cy.get('.marking-picture').should('contain', 'through a wall at 1,1').find('.fault');
    expectAccessible();
    cy.contains('.answers button', 'Ayşe').realClick();
    cy.get('.marking-picture .fault').should('not.exist');
    click('Download marks.csv');
    downloaded('marks.csv')
      .should('contain', "'=Bence,0,1,wrong")
      .and('contain', 'Dóra,0,1,no answer');
  });

  it('pairs the answers of a pack that is dropped on a maze tool', () => {
    run(`${COMMAND} maze pack pack --seed 1`);
    visit('maze?mode=solve');
    drop(...['plain', 'blocked'].flatMap((name) => [`pack/${name}.txt`, `pack/${name}_cozum.txt`]));
    cy.get('.answers .right').should('contain', '2/2');
  });

  it('says what is wrong with a folder that is dropped on a game', () => {
    visit('mines');
    drop('7b');
    alert().should('contain', '7b is a folder');
  });
});

describe('a bot', () => {
  it('goes from the starter that the page offers to its replay', PHONE, () => {
    enterClassroom();
    cy.contains('button', 'Write a bot').realTouch();
    for (const choice of ['Maze', 'JavaScript']) cy.contains('dialog label', choice).realTouch();
    expectAccessible();
    cy.contains('a', 'maze_bot.mjs').realTouch();
    downloaded('maze_bot.mjs')
      .should('contain', 'console.log')
      .then((source) => cy.writeFile(`${FOLDER}/maze_bot.mjs`, source));
    cy.get('.copyable')
      .invoke('val')
      .then((line) => run(line.replace('recess-arcade', COMMAND).replace('--', '--games 1 --')));
    cy.get('#file').selectFile(`${FOLDER}/replay.json`, { force: true });
    arrive('maze');
    status().should('contain', 'The bot maze_bot plays');
    stat('steps').should(([{ textContent }]) => expect(parseInt(textContent)).to.be.above(3));
    tap('Stop watching');
    stat('steps').invoke('text').should('match', /^0\//);
  });

  it('that has forfeited is only watched, and the player’s own game is kept', () => {
    cy.writeFile(`${FOLDER}/bad.js`, `console.log('{"move":"flag","x":9,"y":9}\\n<b>oops</b>')`);
    run(`${COMMAND} bot mines --games 1 --replay bad.json -- node bad.js`);
    visit('mines');
    key.press('ArrowRight', 'Enter');
    cy.get('.setup').should('not.exist');
    cy.readFile(`${FOLDER}/bad.json`, null).then((bytes) => openFile(bytes.toString(), 'bad.json'));
    alert().should('contain', 'Line 2 of the bot’s output, “<b>oops</b>”');
    stat('mines').should('have.text', '98');
    click('Stop watching');
    stat('mines').should('have.text', '10');
    stat('time').should('not.have.text', '0:00');
  });
});
