# A Minesweeper bot. Each line of input is a position, and each line of output is a move.
# In "rows", ? is a closed cell, F is a flag, and a digit counts the mines around its cell.
import json
import random
import sys

random.seed(1)  # The same guesses in every run make two runs comparable.


def choose(rows):
    cells = {(x, y): symbol for y, row in enumerate(rows) for x, symbol in enumerate(row)}
    for (x, y), symbol in cells.items():
        if symbol not in "12345678":
            continue
        around = [(x + dx, y + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)]
        closed = [cell for cell in around if cells.get(cell) == "?"]
        flags = [cell for cell in around if cells.get(cell) == "F"]
        if closed and len(flags) == int(symbol):
            return "open", closed[0]  # All of its mines are found, so the rest are safe.
        if closed and len(flags) + len(closed) == int(symbol):
            return "flag", closed[0]  # Every closed neighbour must be a mine.
    # No single number helps. A better bot would compare two numbers before it guesses.
    return "open", random.choice([cell for cell in cells if cells[cell] == "?"])


for line in sys.stdin:
    move, (x, y) = choose(json.loads(line)["rows"])
    # Print anything else with file=sys.stderr, or it is taken for a move.
    print(json.dumps({"move": move, "x": x, "y": y}), flush=True)
