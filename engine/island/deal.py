"""Setting out a new game."""

from __future__ import annotations

from engine.island.board import OPEN, PLACES, SIDE, STARTS, WIDTH, Board, corner
from engine.island.moves import PERSON

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.island.state import State

SHIP_ACROSS = range(-34, 35)
SHIP_OUT = range(92, 133)


def deal(game: State, child_first: bool = False) -> None:
    dice, players, items = game.dice, len(game.crew), len(game.island.names)
    order = bytearray(range(9))
    dice.shuffle(order)
    game.board = Board(game.island, order)
    game.buried = bytearray(place % 3 for place in range(PLACES))
    dice.shuffle(game.buried)
    game.cards = bytearray(range(items))
    dice.shuffle(game.cards)
    scatter_items(game)
    # Two players start at opposite corners.
    game.pawns = bytearray(STARTS[seat * 2 if players == 2 else seat] for seat in range(players))
    for name in ("gems", "shots", "aboard", "aims", "strengths", "finds", "keenness"):
        setattr(game, name, bytearray(players))
    game.marks = bytearray(PLACES)
    game.round = game.slot = game.finder = 0
    game.revealer = dice.below(players)
    game.pirates_seed = dice.below(256)
    game.ship_side = dice.below(4)
    game.ship_across = 128 + SHIP_ACROSS[dice.below(len(SHIP_ACROSS))]
    game.ship_z = SHIP_OUT[dice.below(len(SHIP_OUT))]
    # Last, so that a seed gives the same island whoever starts.
    starters = [seat for seat in range(players) if game.helped >> seat & 1]
    if child_first and not starters:
        starters = [seat for seat in range(players) if game.crew[seat] == PERSON]
    if starters and game.revealer not in starters:
        game.revealer = starters[dice.below(len(starters))]


def scatter_items(game: State) -> None:
    """Gives every tile an equal share of the items, on open ground."""
    items = bytearray(range(len(game.island.names)))
    game.dice.shuffle(items)
    game.spots = bytearray(len(items))
    for slot in range(9):
        cells = (corner(slot) + at // SIDE * WIDTH + at % SIDE for at in range(SIDE * SIDE))
        free = bytearray(cell for cell in cells if game.board.cells[cell] == OPEN)
        game.dice.shuffle(free)
        for index in range(game.board.order[slot], len(items), 9):
            game.spots[items[index]] = free[index // 9]
