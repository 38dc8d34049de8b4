// In the built site, this stands in for Matter's resolver, constraints and runner. Our worlds give Matter no pairs and
// no constraints, so these passes have nothing to do, but its engine still calls them.
const nothing = () => undefined;

module.exports = {
  preSolveAll: nothing,
  postSolveAll: nothing,
  preSolvePosition: nothing,
  postSolvePosition: nothing,
  preSolveVelocity: nothing,
  run: nothing,
};
