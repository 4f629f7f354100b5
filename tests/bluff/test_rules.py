from collections import Counter
from itertools import product
from random import Random

import pytest

from edu_pyramid.bluff.house import CLASSIC, HouseRules, rank_of
from edu_pyramid.bluff.robots import Strength, robot_event
from edu_pyramid.bluff.rules import Game, OutOfTurnError, Phase, SparedError, replay
from edu_pyramid.bluff.view import view_of
from edu_pyramid.errors import InputError
from tests.bluff.tables import stacked
from tests.support.deadlines import deadline

HANDS = "7H 7D 9C / 3S 9D 9H / 8C 8D 8H"


def act(game, *actions):
    """Each action is a seat, a kind, and any fields."""
    for seat, kind, *fields in actions:
        game = game.after({"seat": seat, "kind": kind, **dict(*fields)})
    return game


def everyone(game, kind):
    return act(game, *((seat, kind) for seat in sorted(game.waiting)))


def first_card(house=CLASSIC):
    return everyone(Game.start(house, stacked(house, "7S", HANDS, "6S 6H"), 3), "ready")


def claimed(house=CLASSIC, seat=0, target=1):
    return everyone(act(first_card(house), (seat, "claim", {"target": target})), "pass")


def passed_to(flipped, game):
    in_time = deadline()
    while in_time() and game.phase is Phase.CLAIM and game.flipped < flipped:
        game = everyone(game, "pass")
    return game


def test_the_next_card_waits_for_everyone():
    game = act(first_card(), (0, "pass"), (2, "pass"))
    assert (game.flipped, act(game, (1, "pass")).flipped) == (1, 2)


def test_a_card_is_worth_its_row():
    assert [passed_to(n, first_card()).worth for n in (1, 6, 7, 12, 20, 21)] == [1, 1, 2, 3, 5, 6]


def test_an_accepted_claim_gives_its_pebbles_and_shows_no_card():
    game = act(claimed(), (1, "accept"))
    assert (game.pebbles, game.outcomes[0].shown, game.flipped) == ((0, 1, 0), (), 2)


def test_a_true_claim_called_costs_the_caller_double_and_is_replaced():
    game = act(claimed(), (1, "call"), (0, "show", {"place": 0}))
    assert (game.pebbles, game.discards) == ((0, 2, 0), ("7H",))
    assert view_of(game, 0).hand == ["6S", None, None]
    assert view_of(act(game, (0, "ready")), 0).hand == [None] * 3


def test_the_wrong_card_costs_the_claimer_double_even_with_a_match_in_hand():
    game = act(claimed(), (1, "call"), (0, "show", {"place": 2}), (0, "ready"))
    assert (game.pebbles, game.phase, game.flipped) == ((2, 0, 0), Phase.CLAIM, 2)


@pytest.mark.parametrize(("place", "pebbles"), [(1, (0, 2, 1)), (2, (2, 2, 0))])
def test_a_repeat_claim_is_shown_at_once(place, pebbles):
    game = act(claimed(), (1, "call"), (0, "show", {"place": 0}), (0, "ready"))
    assert act(game, (0, "again", {"target": 2, "place": place})).pebbles == pebbles


def test_claims_are_settled_in_the_order_that_they_were_made():
    game = act(first_card(), (2, "claim", {"target": 1}), (0, "claim", {"target": 1}), (1, "pass"))
    game = act(game, (1, "accept"), (1, "accept"))
    assert [outcome.seat for outcome in game.outcomes] == [2, 0]


def test_each_wrong_rank_in_the_recital_is_a_pebble_and_ties_share_the_win():
    recitals = enumerate([[7, 7, 9], [9, 3, 9], [8, 8, 8]])
    game = act(passed_to(22, first_card()), *((s, "recite", {"ranks": r}) for s, r in recitals))
    assert (game.pebbles, game.winners) == ((0, 2, 0), [0, 2])


@pytest.mark.parametrize("action", [(0, "pass"), (1, "accept"), (1, "show", {"place": 0})])
def test_an_action_out_of_turn_is_refused(action):
    with pytest.raises(OutOfTurnError):
        act(first_card(), (0, "claim", {"target": 1}), action)


@pytest.mark.parametrize("target", [0, 3, -1])
def test_a_claim_goes_to_another_player(target):
    with pytest.raises(InputError):
        act(first_card(), (0, "claim", {"target": target}))


def test_big_top_makes_the_top_card_worth_ten():
    game = first_card(HouseRules(big_top=True))
    assert [passed_to(n, game).worth for n in (20, 21)] == [5, 10]


def test_open_hands_shows_a_player_their_cards_and_has_no_recital():
    game = first_card(HouseRules(open_hands=True))
    assert view_of(game, 0).hand == ["7H", "7D", "9C"]
    assert passed_to(22, game).phase is Phase.OVER


def test_four_cards_is_for_six_or_fewer():
    house = HouseRules(four_cards=True)
    assert [len(hand) for hand in Game.start(house, house.deck(), 6).hands] == [4] * 6
    with pytest.raises(InputError, match="3 to 6 players"):
        Game.start(house, house.deck(), 7)


def test_no_recital_ends_after_the_top_card():
    phases = [passed_to(22, first_card(HouseRules(no_recital=on))).phase for on in (False, True)]
    assert phases == [Phase.RECITAL, Phase.OVER]


def test_make_ten_matches_the_partner_and_not_the_same_rank():
    house = HouseRules(make_ten=True)
    assert Counter(map(rank_of, house.deck())) == dict.fromkeys(range(1, 10), 6)
    assert act(claimed(house, 1, 0), (0, "call"), (1, "show", {"place": 0})).pebbles == (2, 0, 0)
    assert act(claimed(house, 0, 1), (1, "call"), (0, "show", {"place": 0})).pebbles == (2, 0, 0)


def test_no_picking_on_spares_a_player_who_has_had_two_more():
    game = act(claimed(HouseRules(no_picking_on=True)), (1, "accept"))
    assert game.targets(0) == [1, 2]
    game = act(game, (0, "claim", {"target": 1}), (1, "pass"), (2, "pass"), (1, "accept"))
    assert game.targets(0) == [2]


def test_no_picking_on_counts_this_cards_claims_but_a_stored_game_still_replays():
    house = HouseRules(no_picking_on=True)
    events = [{"seat": seat, "kind": "ready"} for seat in range(4)]
    events += [{"seat": seat, "kind": "claim", "target": 0} for seat in (1, 2, 3)]
    with pytest.raises(SparedError):
        replay(house, house.deck(), 4, events[:-1]).after(events[-1])
    assert len(replay(house, house.deck(), 4, events).claims) == 3


def wild_event(game, seat, random):
    """Claims and calls far more than a robot would, so that the deck runs out."""
    kind = {Phase.CLAIM: "claim", Phase.ANSWER: "call", Phase.SHOW: "show", Phase.AGAIN: "again"}
    if game.phase not in kind or random.random() < 0.4:
        return robot_event(game, seat, random.choice(list(Strength)), "secret")
    event = {"seat": seat, "kind": kind[game.phase]}
    if game.phase in (Phase.CLAIM, Phase.AGAIN):
        event["target"] = random.choice(game.targets(seat))
    if game.phase in (Phase.SHOW, Phase.AGAIN):
        event["place"] = random.randrange(game.house.hand_size)
    return event


def with_hidden_cards_shuffled(game, seat, may_see, random):
    hidden = [*game.pyramid[game.flipped :], *game.deck]
    spots = [(s, p) for s in game.seats for p in range(game.house.hand_size)]
    spots = [(s, p) for s, p in spots if not (s == seat and p in may_see)]
    hidden += [game.hands[s][p] for s, p in spots]
    random.shuffle(hidden)
    hands = [list(hand) for hand in game.hands]
    for s, p in spots:
        hands[s][p] = hidden.pop()
    pyramid = game.pyramid[: game.flipped] + tuple(hidden[len(game.deck) :])
    return game._replace(hands=hands, pyramid=pyramid, deck=hidden[: len(game.deck)])


@pytest.mark.parametrize(
    "seed", [0, *(pytest.param(n, marks=pytest.mark.long) for n in range(1, 8))]
)
def test_seeded_games_keep_their_secrets_their_cards_and_their_count(seed):
    random, refills = Random(seed), 0
    for flags in list(product([False, True], repeat=6))[seed::8]:
        house = HouseRules(*random.sample(flags, 6))
        cards, players = house.shuffle(random), random.randint(3, house.most_players)
        game, events = Game.start(house, cards, players), []
        places = set(range(house.hand_size))
        may_see = {seat: set(places) for seat in game.seats} | {None: set()}
        pebbles = [0] * players
        in_time = deadline()
        while in_time() and game.phase is not Phase.OVER:
            assert len(events) < 3000
            seat = random.choice(sorted(game.waiting))
            event = game.with_refill(wild_event(game, seat, random), random)
            kind, hand = event["kind"], game.hands[seat]
            if kind == "accept":
                pebbles[seat] += game.worth
            elif kind == "recite":
                pebbles[seat] += sum(
                    r != rank_of(c) for r, c in zip(event["ranks"], hand, strict=True)
                )
                may_see[seat] = places
            elif "place" in event:
                true = rank_of(hand[event["place"]]) == house.match_for(game.card)
                taker = event.get("target", game.claims[0].target) if true else seat
                pebbles[taker] += game.worth * (1 if true and kind == "again" else 2)
                may_see[seat] = may_see[seat] | {event["place"]}
            elif kind == "ready" and not house.open_hands:
                may_see[seat] = set()
            game = game.after(event)
            events.append(event)
            refills += "refill" in event

            assert list(game.pebbles) == pebbles
            in_play = [*game.pyramid, *game.deck, *game.discards, *sum(game.hands, ())]
            assert sorted(in_play) == sorted(house.deck())
            for viewer, seen in may_see.items():
                view = view_of(game, viewer)
                assert {place for place, card in enumerate(view.hand) if card} == seen
                assert view == view_of(
                    with_hidden_cards_shuffled(game, viewer, seen, random), viewer
                )
        assert replay(house, cards, players, events) == game
    assert refills


def test_a_robot_cannot_tell_what_it_has_not_seen():
    random = Random(1)
    game = Game.start(CLASSIC, CLASSIC.shuffle(random), 4)
    in_time = deadline()
    while in_time() and game.phase is not Phase.OVER:
        seat = min(game.waiting)
        event = robot_event(game, seat, Strength.CLEVER, "secret")
        swapped = with_hidden_cards_shuffled(game, seat, range(3), random)
        assert robot_event(swapped, seat, Strength.CLEVER, "secret") == event
        game = game.after(game.with_refill(event, random))
