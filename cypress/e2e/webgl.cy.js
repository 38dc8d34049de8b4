// The other specs draw on a plain canvas, which is much faster without a graphics card.
// This one takes every mode through the renderer that most players get.
import { cell, DEALT, OLD_HAND, WALK } from '../support/boards';
import { key, mouse, ON_WEBGL, result, visit } from '../support/play';
import { enter, MODES } from '../support/tour';

/** WebGL otherwise throws a frame away once it has been shown. */
function keepFrames(page) {
  const { getContext } = page.HTMLCanvasElement.prototype;
  page.HTMLCanvasElement.prototype.getContext = function (kind, options) {
    const isWebGl = kind.includes('webgl');
    return getContext.call(
      this,
      kind,
      isWebGl ? { ...options, preserveDrawingBuffer: true } : options,
    );
  };
}

function expectPicture(place) {
  cy.get('.surface canvas').should(([canvas]) => {
    const gl = canvas.getContext('webgl');
    const pixels = new Uint32Array(canvas.width * canvas.height);
    const bytes = new Uint8Array(pixels.buffer);
    gl.readPixels(0, 0, canvas.width, canvas.height, gl.RGBA, gl.UNSIGNED_BYTE, bytes);
    expect(gl.getError(), `WebGL's error in ${place}`).to.equal(gl.NO_ERROR);
    const colours = new Set(pixels.filter((_, index) => index % 7 === 0));
    expect(colours.size, `colours in ${place}`).to.be.above(10);
  });
}

describe('with WebGL', { viewportWidth: 700, viewportHeight: 500, ...ON_WEBGL }, () => {
  for (const [game, modes] of Object.entries(MODES)) {
    it(`every mode of ${game} is drawn, and takes a drag and keys`, () => {
      visit(game, {}, keepFrames);
      for (const mode of modes) {
        enter(game, mode);
        cy.get('.surface').realMouseDown({ position: 'center' });
        cy.get('.surface').realMouseUp({ position: 'bottom' });
        key.press('ArrowRight', 'Space', 'Enter');
        expectPicture(`${game} ${mode}`);
      }
    });
  }

  it('a mine explodes, and a win throws confetti', () => {
    visit('mines', { ...OLD_HAND, 'mines-game': DEALT, 'maze-walk': WALK }, keepFrames);
    mouse.click(cell(1, 0));
    mouse.click(cell(0, 0));
    result().should('have.attr', 'data-result', 'lost');
    expectPicture('the explosion');
    enter('maze', 'walk');
    key.press('ArrowRight', 'ArrowRight');
    result().should('have.attr', 'data-result', 'won');
    expectPicture('the win');
  });
});
