TITLE = "Four in a Row"
SEATS = 2
PICTURE = ":four:"
HELP = "Drop pieces in turn. Four in a line wins."
COLOURS = (0xFFFFFF, 0xE02020, 0xFFC800)


class Game:
    def __init__(self, seed: int) -> None:
        self.cells = bytearray(43)  # 6 columns of 5, and gaps
        self.free = [0, 1, 2, 3, 4, 5]
        self.seat, self.winners = seed % 2, ()

    def moves(self) -> list:
        return self.free

    def play(self, move: int) -> None:
        cells, mine, at = self.cells, self.seat + 1, 6 * move
        while cells[at]:
            at += 1
        cells[at] = mine
        if at % 6 == 4:
            self.free.remove(move)
            self.winners = () if self.free else (0, 1)
        for step in (1, 5, 6, 7):
            low, high = at - step, at + step
            while cells[low] == mine:
                low -= step
            while cells[high] == mine:
                high += step
            if high - low > 4 * step:
                self.winners = (self.seat,)
        self.seat = 1 - self.seat

    def label(self, move: int) -> str:
        return f"Column {move + 1}"

    def describe(self, seat: int) -> str:
        cells = ["012"[cell] for cell in self.cells]
        return "\n".join(" ".join(cells[y:36:6]) for y in range(4, -1, -1))

    def draw(self, screen: object, seat: int, move: int) -> None:
        size = screen.height // 6
        left, side = screen.width // 2 - 3 * size, size - 2
        screen.rect(left - 2, size - 2, 6 * size + 2, 5 * size + 2, 0x1565A8)
        for x in range(6):
            for y in range(5):
                colour = COLOURS[self.cells[6 * x + y]]
                screen.box(left + x * size, (5 - y) * size, side, side, colour)
        if move is not None:
            screen.box(left + move * size, 1, side, side - 2, COLOURS[seat + 1])

    def lights(self, seat: int) -> list:
        return [COLOURS[(self.winners or [self.seat])[0] + 1]] * 15

    def sound(self, move: int) -> list:
        return [523, 150, 784, 300] if self.winners else [300 + 60 * move, 50]
