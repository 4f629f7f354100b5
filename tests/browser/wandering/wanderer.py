"""A child who does anything on offer, and plays in earnest often enough to get somewhere."""

from itertools import combinations

from tests.browser.wandering import promises
from tests.browser.wandering.device import describe
from tests.browser.wandering.diary import Diary
from tests.browser.wandering.promises import Promise

#: The buttons are known by their English names.
_LEFT_ALONE = ("Español",)
#: More than any game, lesson or round needs.
_MOST_PRESSES = 200
_TABLE_PRESSES_TO_A_MOVE = 4


def _rank(card):
    return 1 if card[0] == "A" else int(card[:-1])


def _is_card(offer):
    return offer.piece[-1:] in tuple("CDHS")


class Wanderer:
    def __init__(self, device, children, random):
        self.device, self.random, self.diary = device, random, Diary(children)
        self.child, self.steps = children[0], []
        self.sight = device.look()

    # Looking and pressing

    def _log(self, words):
        self.steps.append(f"{self.child.name} on {describe(self.sight)}: {words}")

    def _see(self, sight):
        self.sight = sight
        self.diary.note(sight, self.child)

    def _look(self, promise=None):
        self._see(self.device.look(*(promise or Promise())))

    @property
    def offers(self):
        return [
            offer
            for offer in self.sight.offers
            if offer.name not in _LEFT_ALONE and not (self.child.has_switch and offer.is_unlit)
        ]

    def _find(self, *names):
        """The offer with the first of these names that is on offer."""
        return next((o for name in names for o in self.offers if o.name == name), None)

    def _press(self, offer, by=None):
        """Press a control, and check that it did what it said."""
        before, child = self.sight, self.child
        by = by or (self.random.choice(["switch", "felt"]) if child.has_switch else "finger")
        self._log(f"{offer.name!r} by {by}")
        promise = promises.promise_or_rewound(offer, before, child, self.diary)
        if before.screen == "menu" and offer.name in promises.STARTS_A_GAME:
            self.diary.games[before.game.id].is_given_up = True
        if before.screen == "front":
            self.child = next((c for c in self.diary.children if c.name == offer.name), child)
        self.device.press(offer, by)
        self._look(promise)
        self._note_press(offer, before)

    def _press_in_haste(self, offer):
        """For the pieces and the keys, which promise nothing."""
        before = self.sight
        self._see(self.device.press_in_haste(offer, self.child.has_switch))
        if self.sight.screen != "table":
            self._look()
        self._note_press(offer, before)

    def _note_press(self, offer, before):
        child, sight = self.child, self.sight
        is_answer = bool(offer.is_key and before.question)
        child.answers += is_answer and before.question.is_fresh
        if is_answer and before.part.startswith("lesson"):
            # Only first tries count, so a question that was missed may have been the last.
            if sight.part == before.part and sight.question and sight.question.is_fresh:
                child.unfinished_part = child.unfinished_part or before.part
            elif child.unfinished_part == before.part:
                child.unfinished_part = ""
        if offer.is_pointed and offer.piece:
            assert not sight.game.shows_mistake, "The hand pointed at a mistake"

    # Playing in earnest

    def _next_piece(self, passes_matches):
        offers = {offer.piece: offer for offer in self.offers if offer.piece}
        cards = [offer for offer in offers.values() if _is_card(offer)]
        piles = [offer for piece, offer in offers.items() if piece.startswith("pile")]
        picked = [offer for offer in cards if offer.is_picked]
        takes = [
            take
            for take in (*combinations(cards, 1), *combinations(cards, 2))
            if sum(_rank(offer.piece) for offer in take) == self.sight.game.total
            if all(offer in take for offer in picked)
        ]
        # A game that must not be lost answers a turn by pointing at the match.
        is_held_back = any(offer.is_pointed for offer in cards)
        if piles:
            return self.random.choice(piles)
        if takes and (is_held_back or not passes_matches):
            return next(offer for offer in takes[0] if not offer.is_picked)
        return picked[0] if picked else offers.get("stock") or offers.get("finish")

    def _play_cards(self, presses, may_slip=False):
        passes_matches = self.random.random() < 0.3
        self._log(f"up to {presses} presses, {'only turning' if passes_matches else 'to win'}")
        for _ in range(presses):
            if self.sight.screen != "table":
                return
            cards = [offer for offer in self.offers if _is_card(offer)]
            if may_slip and cards and self.random.random() > self.child.skill:
                self._press_in_haste(self.random.choice(cards))
                self._look()
            elif offer := self._next_piece(passes_matches):
                self._press_in_haste(offer)
            else:
                self._look(Promise("the stock or the flag", _has_stock_or_flag))

    def _answer(self, presses):
        self._log(f"up to {presses} answers")
        for _ in range(presses):
            if self.sight.screen not in ("question", "lesson"):
                return
            offer = next((offer for offer in self.offers if offer.is_pointed), None)
            if not (offer or self.sight.question):
                offer = self.random.choice([o for o in self.offers if o.name.isdigit()])
            if not offer and self.random.random() < self.child.skill:
                offer = self._find(str(self.sight.question.right))
            self._press_in_haste(offer or self.random.choice([o for o in self.offers if o.is_key]))

    def go_on(self):
        """Do the one big thing that the screen asks for."""
        screen = self.sight.screen
        if screen == "table":
            presses = self.random.choice([3, 8, _MOST_PRESSES, _MOST_PRESSES])
            self._play_cards(presses, may_slip=presses < _MOST_PRESSES)
        elif screen in ("question", "lesson"):
            self._answer(self.random.choice([2, 6, 40, 40]))
        elif screen == "adult":
            self.go_back()
        elif screen == "ending":
            self._press(self.random.choice([self.offers[0], *self.offers[:2]]))
        elif offer := self._find(self.child.name if screen == "front" else "", "Play", "Play more"):
            self._press(offer)
        elif self._find("Done for today!"):
            self.random.choice([self.swap, self.pass_midnight])()
        else:
            self.go_home()

    def follow_hint(self):
        if self.sight.screen != "table":
            return self.go_on()
        for _ in range(3):
            self._press(self._find("Hint"))
        before = self.sight.game.layout
        for _ in range(_TABLE_PRESSES_TO_A_MOVE):
            pointed = [offer for offer in self.offers if offer.is_pointed]
            assert pointed, "The hand has gone before its move was made"
            self._press(pointed[0])
            if self.sight.game.layout != before:
                return None
        raise AssertionError("The hinted move was refused")

    # Wandering

    def tap_anything(self):
        if self.sight.screen == "adult":
            return self.go_back()
        # Otherwise the many cards and keys would crowd out the few buttons.
        buttons = [offer for offer in self.offers if not (offer.piece or offer.is_key)]
        return self._press(
            self.random.choice(self.random.choice([buttons, self.offers]) or self.offers)
        )

    def drag(self):
        self._look()
        cards = [offer for offer in self.offers if _is_card(offer) or offer.is_find]
        if self.child.has_switch or not cards:
            return self.tap_anything()
        card, onto = self.random.choice(cards), self.random.choice(self.offers)
        self._log(f"drags {card.name!r} to {onto.name!r}")
        self.device.drag(card.point, onto.point)
        return self._look()

    def use_the_menu(self):
        if not (more := self._find("More games")):
            return self.tap_anything()
        self._press(more)
        return self._press(self.random.choice(self.offers))

    def reload(self):
        self._log("reloads")
        promise = promises.after_a_reload(self.sight)
        self.device.page.reload(wait_until="commit")
        self._look(promise)

    def go_back(self):
        if not self.sight.can_go_back:
            return self.reload()
        self._log("goes Back")
        self.device.page.go_back(wait_until="commit")
        return self._look()

    def go_home(self):
        for _ in range(6):
            if self._find("Who is playing?"):
                return
            own = self.child.name if self.sight.screen == "front" else ""
            if self.sight.screen == "adult":
                self.go_back()
            elif offer := self._find(own, "Close", "Home", "My journey", "Done for today!"):
                self._press(offer)
            else:
                break
        raise AssertionError(f"There is no way home from {describe(self.sight)}")

    def swap(self):
        """A brother or sister takes the tablet, and taps their own animal."""
        if self.sight.screen != "front":
            self.go_home()
            self._press(self._find("Who is playing?"))
        other = next(child for child in self.diary.children if child is not self.child)
        self._press(next(o for o in self.sight.offers if o.name == other.name), by="finger")

    def _links_at_home(self, part_of_address, *doors):
        """Go home, and through those of the doors that are on offer."""
        self.go_home()
        for door in doors:
            if opener := self._find(door):
                self._press(opener)
        return [offer for offer in self.offers if part_of_address in offer.href]

    def _partners(self):
        return self._links_at_home("?with=", "More", "Play together")

    def explore_home(self):
        """Visit a place, or pick a badge's lesson, an earlier pyramid or Quick tens."""
        way = [["#"], ["/lesson", "More", "My badges"], ["?step=", "More"], ["/quick", "More"]]
        links = self._links_at_home(*self.random.choice(way))
        if shelves := [offer for offer in self.offers if offer.name.isdigit()]:
            self._press(self.random.choice(shelves))
            links = [offer for offer in self.offers if offer.href.startswith("/lesson")]
        if links:
            self._press(self.random.choice(links))
            (self.drag if self.sight.screen == "place" else self.go_on)()

    def play_together(self):
        if partners := self._partners():
            self._press(self.random.choice(partners))

    def switch_network(self):
        self._log("loses the network" if self.device.is_online else "regains the network")
        if self.device.is_online:
            self.device.lose_network()
            self._look()
        else:
            self.device.regain_network(tells_the_page=self.random.random() < 0.5)
            self._look(Promise("the page that waited", lambda sight: not sight.is_stand_in))

    def pass_midnight(self):
        self._log("midnight passes")
        self._look()
        self.device.pass_midnight()
        self.diary.begin_a_day()
        if self.random.random() < 0.5:
            # A tablet that has slept tells its page when it wakes.
            self.device.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
            self._look(Promise("a new day", lambda sight: not _is_done_for_today(sight)))
        self._look()

    def wander(self, steps):
        weights = {
            self.go_on: 40,
            self.tap_anything: 16,
            self.follow_hint: 4,
            self.drag: 4,
            self.use_the_menu: 4,
            self.reload: 7,
            self.go_back: 4,
            self.go_home: 5,
            self.explore_home: 6,
            self.swap: 3,
            self.play_together: 3,
            self.switch_network: 7,
            self.pass_midnight: 2,
        }
        # A game or another lesson would put off the one that is due, so the day opens in earnest.
        keen = {self.go_on: 40, self.reload: 3, self.go_home: 3, self.switch_network: 3}
        for _ in range(steps):
            now = weights if self.diary.games else keen
            [step] = self.random.choices(list(now), list(now.values()))
            step()

    # The end

    def _reach_what_waits(self):
        """Play, or picking the partner, must open each game. Ending it lets the next one come."""
        names = {child.avatar: child.name for child in self.diary.children}
        for _ in range(len(self.diary.waiting(self.child))):
            partner = self.diary.waiting(self.child)[-1].partner
            if not all(child.may_start_a_game for child in self.diary.children):
                self.pass_midnight()
            # A page that was not woken after midnight still shows yesterday's limit.
            if self.device.day:
                self.reload()
            if partner:
                offers = self._partners()
                [offer] = [o for o in offers if names.get(partner, o.name) == o.name][-1:]
            else:
                self.go_home()
                offer = self._find("Play")
            self._press(offer)
            self._play_cards(_MOST_PRESSES)

    def come_to_rest(self):
        """Check that all begun games can be reached, and wait until all play has been sent."""
        if not self.device.is_online:
            self.switch_network()
        self._reach_what_waits()
        if any(self.diary.waiting(child) for child in self.diary.children):
            self.swap()
            self._reach_what_waits()
        self._look(Promise("all play sent", lambda sight: sight.outbox == "sent"))


def _is_done_for_today(sight):
    return any(offer.name == "Done for today!" for offer in sight.offers)


def _has_stock_or_flag(sight):
    return sight.screen != "table" or any(o.piece in ("stock", "finish") for o in sight.offers)
