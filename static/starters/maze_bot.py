# A maze bot. Each line of input is what the walker has seen, and each line of output is a step.
# In "rows", X is a wall, O is open, and ? is still in the fog.
import json
import sys
from collections import Counter

WAYS = {"right": (1, 0), "down": (0, 1), "left": (-1, 0), "up": (0, -1)}
visits = Counter()

for line in sys.stdin:
    view = json.loads(line)
    x, y = view["x"], view["y"]
    if view["turn"] == 1:
        visits.clear()  # A new maze begins.
    visits[x, y] += 1

    choices = []
    for move, (dx, dy) in WAYS.items():
        nx, ny = x + dx, y + dy
        if 0 <= nx < view["width"] and 0 <= ny < view["height"] and view["rows"][ny][nx] == "O":
            choices.append((visits[nx, ny], move))
    # Step to the neighbour with the fewest visits. A better bot would plan a way to view["goal"].
    _, move = min(choices, key=lambda choice: choice[0])
    # Print anything else with file=sys.stderr, or it is taken for a move.
    print(json.dumps({"move": move}), flush=True)
