/** Runs axe on the page, and checks that the dialog or the room's screen does not scroll sideways. */
export function expectAccessible() {
  cy.window().then({ timeout: 30_000 }, async (page) => {
    if (!page.axe)
      await new Promise((onload) =>
        page.document.head.append(
          Object.assign(page.document.createElement('script'), { src: '/axe.min.js', onload }),
        ),
      );
    page.document.getAnimations().forEach((animation) => animation.finish());
    const { violations } = await page.axe.run();
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).to.deep.equal([]);
    const frame = page.document.querySelector('[data-room-screen], dialog .stack');
    expect(frame.scrollWidth, 'the width of the content').to.be.at.most(frame.clientWidth);
  });
}
