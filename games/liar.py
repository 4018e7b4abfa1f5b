from engine.dice import Dice

TITLE = "Liar's Dice"
SEATS = 2
PICTURE = ":game_die:"
HIDDEN = True
HELP = """You each hide 3 dice. Bid how many of all 6 show a face. A 1 counts as any face.
Then bid higher, or call Liar! Whoever is right wins."""
LIAR = 0  # other moves are bids: 25 is two 5s
BIDS = [10 * count + face for count in range(1, 7) for face in range(2, 7)]


class Game:
    def __init__(self, seed: int) -> None:
        dice = Dice(seed)
        self.hands = [sorted([dice.below(6) + 1 for _ in range(3)]) for _ in range(2)]
        self.seat, self.winners, self.bid = dice.below(2), (), 0

    def moves(self) -> list:
        at = BIDS.index(self.bid) + 1 if self.bid else 5
        return BIDS[at : at + 5] + ([LIAR] if self.bid else [])

    def play(self, move: int) -> None:
        if move == LIAR:
            dice = self.hands[0] + self.hands[1]
            true = dice.count(self.bid % 10) + dice.count(1) >= self.bid // 10
            self.winners = (1 - self.seat if true else self.seat,)
        else:
            self.seat, self.bid = 1 - self.seat, move

    def label(self, move: int) -> str:
        return f"{move // 10} dice show {move % 10}" if move else "Liar!"

    def describe(self, seat: int) -> str:
        shown = [" ".join(map(str, hand)) for hand in self.hands]
        theirs = shown[1 - seat] if self.winners else "? ? ?"
        bid = self.label(self.bid) if self.bid else "none yet"
        return f"Yours: {shown[seat]}\nTheirs: {theirs}\nBid: {bid}"
