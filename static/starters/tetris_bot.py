# A bot for the Tetris Bot Protocol. It drops each piece where it lies low and covers no hole.
import json, sys

# Each piece's cells around its centre, as x + y * 1j with y upwards. Times -1j turns them right.
SHAPES = {"I": (-1, 0, 1, 2), "O": (0, 1, 1j, 1 + 1j), "T": (-1, 0, 1, 1j), "L": (-1, 0, 1, 1 + 1j),
          "J": (-1, 0, 1, -1 + 1j), "S": (-1, 0, 1j, 1 + 1j), "Z": (0, 1, 1j, -1 + 1j)}
TURNS = {"north": 1, "east": -1j, "south": -1, "west": 1j}

def send(**message): print(json.dumps(message), flush=True)

def cells(at):
    turned = [cell * TURNS[at["orientation"]] for cell in SHAPES[at["type"]]]
    return [(at["x"] + int(cell.real), at["y"] + int(cell.imag)) for cell in turned]

def free(x, y): return 0 <= x < 10 and y >= 0 and not board[y][x]

def fall(at):
    while all(free(x, y - 1) for x, y in cells(at)): at["y"] -= 1
    return at

def cost(at):  # A better bot would also look at the queue, and use the hold.
    return sum(y + 7 * (free(x, y - 1) and (x, y - 1) not in cells(at)) for x, y in cells(at))

send(type="info", name="tetris_bot", version="1", author="", features=[])
for message in map(json.loads, sys.stdin):
    if message["type"] == "rules": send(type="ready")
    elif message["type"] == "start": board, queue = message["board"], message["queue"]
    elif message["type"] == "new_piece": queue.append(message["piece"])
    elif message["type"] == "suggest":
        tops = [dict(type=queue[0], orientation=turn, x=x, y=30) for turn in TURNS for x in range(10)]
        places = [fall(at) for at in tops if all(free(x, y) for x, y in cells(at))]
        send(type="suggestion", moves=[dict(location=at, spin="none") for at in sorted(places, key=cost)])
    elif message["type"] == "play":
        for x, y in cells(message["move"]["location"]): board[y][x] = queue[0]
        board = [row for row in board if not all(row)] + [[None] * 10 for row in board if all(row)]
        queue.pop(0)
    elif message["type"] == "quit": break
