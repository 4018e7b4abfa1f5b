"""The words over the hand: what is being asked, and what the card under the cursor does."""

from __future__ import annotations

from engine.hunt import cards as c
from engine.hunt import rules as r
from engine.language import say
from ui.drawing import colours
from ui.hunt import sea, words
from ui.hunt.board import IDLE
from ui.hunt.duel import say_for

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.hunt.hand import Hand

LOOK, TRADE = range(-2, 0)  # in the hand's row, beside cards and END


def draw_prompt(hand: Hand) -> None:
    view, card, threat = hand.view, hand.row[hand.cursor], -1
    idle = hand.tiles[hand.cursor][2] == IDLE
    tint, brief = colours.CORAL if idle else colours.GOLD, ""
    title, text, note = hand.cards.shown[max(card, 0)], "", ""
    if hand.answering:
        move = view.answer or view.pending
        note = "hand.pick_answer" if len(hand.moves) > 1 else "hand.no_answer"
        if card:
            note, brief = ("hand.not_this", "") if idle else ("hand.stop_it", say("hand.stop"))
        note, text = say(note, card=title), words.threat(view, move)
        title = say("hand.threat", cards=words.move_name(hand.cards, move))
        card, threat = move & c.CARD, hand.pictures[move & c.CARD]
    elif card == c.END:
        title = say("hand.end_shark" if view.seat else "hand.end_hunters")
        text = say("hand.then_wait" if hand.duel.solo else "hand.then_pass")
        text = hand.duel.plan or text
        if len(hand.moves) > 1 + bool(hand.lined):
            note = say("hand.can_play")
        else:
            note = say("hand.can_trade" if TRADE in hand.row else "hand.nothing_more")
    elif card == TRADE:
        title, text = say("hand.trade"), say("hand.trade_note", count=view.trades)
    elif card == LOOK:
        title, text = say("hand.look"), say("hand.look_note")
    else:
        if hand.cursor < hand.lined:
            note, tint = say("hand.lined_up"), colours.GREEN
        elif idle:
            note = words.reason(hand.duel.reasons[view.hand.find(bytes([card]))], view)
        elif hand.trading:
            note, brief = say("hand.trade_this"), say("hand.trade_it")
        elif hand.duel.too_many:
            count = hand.duel.too_many
            note, brief = say("hand.too_many", count=count), say("hand.discard", count=count)
        elif view.cards.damage[card] and view.phase == r.PLAYING:
            is_few = not view.seat and view.crew < r.CREW_FOR_TWO_WEAPONS
            key = "hand.strikes_of_few" if is_few else "hand.strikes"
            note, tint = say(key, count=r.strikes_left(view)), colours.MIST
        elif view.cards.types[card] == c.FIND and (view.found or view.attacked or view.lines):
            note, tint = say("hand.no_need"), colours.MIST
        text = "" if hand.refused and not hand.app.canvas.tall else words.explain(view, card)
        if hand.refused and card | c.DISCARD in hand.duel.moves:
            text = say("hand.trade_now")
    if hand.duel.step:
        is_astray = hand.refused and hand.row[hand.cursor] != hand.duel.suggested & c.CARD
        key = (
            "coach.follow_star"
            if is_astray and hand.duel.suggested
            else "coach.%d" % hand.duel.step
        )
        text, note, brief = say_for(view.seat, key), "", ""
    hand.draw_words(title, max(card, 0), text, note, tint, brief)
    if hand.answering:
        sea.draw_sea(hand, sea.paint_sea, threat)
    else:
        sea.draw_sea(hand, sea.paint_signs, -1, hand.duel.signs, r.strikes_left(view), view.danger)
