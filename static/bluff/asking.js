/** Whose turn it is, and the choices that this seat has. */

import { rooted } from "../common/address.js";
import { rankOf, rankName } from "../common/cards.js";
import { element, icon, pageData } from "../common/dom.js";
import { questionWords } from "../common/equation.js";
import { _ } from "../common/i18n.js";
import { followLink } from "../common/polling.js";
import { saidAs, spoken } from "../common/speech.js";
import { drawFace } from "./faces.js";
import { drawPebbles, pointer } from "./pieces.js";

/**
 * @typedef {import("./types.js").View} View
 * @typedef {import("./types.js").Draft} Draft
 * @typedef {{act: (action: object) => void, draft: (draft: Draft) => void, standIn: (seat: number, away: boolean) => void}} Hands
 *
 * @typedef {object} Question
 * @property {import("../common/speech.js").Words} prompt
 * @property {import("../common/speech.js").Line[]} [aloud] said in place of the prompt
 * @property {HTMLElement[]} [options]
 * @property {(place: number) => void} [onCard]
 * @property {number} [onlyPlace] the one card that may be tapped
 * @property {(Node | string)[]} [picture] shown in place of the news
 * @property {boolean} [looksBack] it is about the card before the one in play
 */

/** @param {boolean} main @param {() => void} onPress @param {(Node | string)[]} content */
export function option(main, onPress, ...content) {
  const button = element("button", main ? "button" : "button button-plain", ...content);
  button.addEventListener("click", onPress);
  return button;
}

/** Name a button's choice, by which the guided opening finds it. @param {string | number} choice @param {HTMLElement} button */
function named(choice, button) {
  button.dataset.choice = String(choice);
  return button;
}

/** @param {string[]} names */
const listed = (names) => new /** @type {any} */ (Intl).ListFormat(document.documentElement.lang).format(names);

/** @param {View} view @param {Hands} hands @param {(target: number) => void} onPick @returns {Question} */
function whoGetsThem(view, hands, onPick) {
  const faces = view.targets.map((seat) =>
    named(
      seat,
      option(false, () => onPick(seat), drawFace(view, seat), element("bdi", "", view.players[seat].name)),
    ),
  );
  return {
    prompt: spoken("Who gets the pebbles?"),
    options: [...faces, option(false, () => hands.draft({}), icon("back"), _("Back"))],
  };
}

/** @param {View} view @param {Draft} draft @param {Hands} hands @returns {Question} */
function claim(view, draft, hands) {
  const again = view.phase === "again";
  const { target } = draft;
  if (target !== undefined)
    return { prompt: spoken("Tap your other match."), onCard: (place) => hands.act({ kind: "again", target, place }) };
  if (draft.claiming)
    return whoGetsThem(view, hands, (seat) =>
      again ? hands.draft({ target: seat }) : hands.act({ kind: "claim", target: seat }),
    );
  const rank = rankOf(view.flipped[view.flipped.length - 1]);
  const first = view.house.make_ten
    ? _("%(rank)s + ? = 10. Do you have it?", { rank })
    : saidAs(_("Do you have a match for the %(rank)s?", { rank: rankName(rank) }), spoken("Do you have a match?"));
  return {
    prompt: again ? spoken("Another match? You will have to show it.") : first,
    aloud: view.house.make_ten && !again ? [questionWords(rank, 10), spoken("Do you have it?")] : undefined,
    options: [
      named(
        "claim",
        option(true, () => hands.draft({ claiming: true }), icon("check"), _("I have it!")),
      ),
      named(
        "pass",
        option(false, () => hands.act({ kind: "pass" }), icon("close"), _("Pass")),
      ),
    ],
  };
}

/** @param {View} view @param {Draft} draft @param {Hands} hands @returns {Question} */
function recital(view, { ranks = [] }, hands) {
  const undo = option(false, () => hands.draft({ ranks: ranks.slice(0, -1) }), icon("back"), _("Back"));
  if (ranks.length === view.hand.length) {
    return {
      prompt: spoken("Is that right?"),
      options: [option(true, () => hands.act({ kind: "recite", ranks }), icon("eye"), _("Turn them over")), undo],
    };
  }
  const letters = view.house.make_ten ? [..."123456789"] : [..."A23456789", "10", ..."JQK"];
  const keys = letters.map((letter, i) => option(false, () => hands.draft({ ranks: [...ranks, i + 1] }), letter));
  for (const key of keys) key.classList.add("key");
  return {
    prompt: _("What is your card number %(place)s?", { place: ranks.length + 1 }),
    aloud: [spoken("What is this card? Try to remember.")],
    options: ranks.length ? [...keys, undo] : keys,
  };
}

/** @param {View} view @param {Draft} draft @param {Hands} hands @returns {Question} */
function ownTurn(view, draft, hands) {
  const { phase, players, claims, worth } = view;
  if (phase === "look") {
    const prompt = view.house.open_hands
      ? spoken("Here are your cards. The fewest pebbles wins.")
      : view.flipped.length
        ? spoken("Remember your new card!")
        : spoken("Remember your cards! You only look once.");
    return {
      prompt,
      options: [
        named(
          "ready",
          option(true, () => hands.act({ kind: "ready" }), icon("check"), _("Ready")),
        ),
      ],
    };
  }
  if (phase === "answer") {
    return {
      prompt: _("%(name)s says: “I have it!” Is it a bluff?", { name: players[claims[0].seat].name }),
      aloud: [spoken("They say that they have it. Is it a bluff?")],
      options: [
        option(false, () => hands.act({ kind: "accept" }), _("I believe it"), drawPebbles(worth)),
        named(
          "call",
          option(true, () => hands.act({ kind: "call" }), icon("eye"), _("Show me!")),
        ),
      ],
    };
  }
  if (phase === "show") {
    const prompt = _("%(name)s says: “Show me!” Tap a card.", { name: players[claims[0].target].name });
    return {
      prompt,
      aloud: [spoken("They want to see it. Tap a card.")],
      onCard: (place) => hands.act({ kind: "show", place }),
    };
  }
  return phase === "recital" ? recital(view, draft, hands) : claim(view, draft, hands);
}

/** @param {View} view */
function othersTurn({ phase, players, claims, waiting }) {
  const name = listed(waiting.map((seat) => players[seat].name));
  if (phase === "answer")
    return _("%(claimer)s says: “I have it!” Will %(name)s believe it?", {
      claimer: players[claims[0].seat].name,
      name,
    });
  if (phase === "show") return _("%(name)s must show a card.", { name });
  if (phase === "recital") return _("%(name)s is trying to remember.", { name });
  return _("Waiting for %(name)s…", { name });
}

/** @param {View} view */
function whoWon({ seat, players, winners }) {
  const names = listed(winners.map((winner) => players[winner].name));
  if (winners.length > 1) return saidAs(_("%(names)s share the win!", { names }), spoken("Good game!"));
  return winners[0] === seat ? spoken("You win!") : saidAs(_("%(name)s wins!", { name: names }), spoken("Good game!"));
}

/** From a finished table: the board for a teacher, and another game for everyone else. @param {View} view */
function wayOn({ inClass, seat, invited }) {
  if (inClass && seat === null) return option(true, () => followLink(pageData("setup").home), icon("back"), _("Back"));
  const again = option(true, () => inClass && followLink(rooted("/play")), icon("play"), _("Play again"));
  if (!inClass) again.setAttribute("form", "again");
  if (invited) again.append(pointer());
  return again;
}

/** @param {View} view @param {Draft} draft @param {Hands} hands @returns {Question} */
export function questionFor(view, draft, hands) {
  const { seat, players, winners, waiting } = view;
  if (view.phase === "over") {
    return {
      prompt: view.invited ? spoken("A friend is playing again. Come and join in!") : whoWon(view),
      options: [
        element("div", "winners", icon("mascot-cheer", "cheer"), ...winners.map((winner) => drawFace(view, winner))),
        wayOn(view),
      ],
    };
  }
  if (view.ended) return { prompt: spoken("This game has been stopped."), options: [wayOn(view)] };
  if (seat !== null && players[seat].away) {
    return {
      prompt: spoken("A robot is playing for you."),
      options: [option(true, () => hands.standIn(seat, false), icon("play"), _("I’m back"))],
    };
  }
  if (seat !== null && waiting.includes(seat)) return ownTurn(view, draft, hands);
  const slow = view.host ? waiting.filter((other) => !players[other].robot && !players[other].away) : [];
  const options = slow.map((other) =>
    option(false, () => hands.standIn(other, true), _("Let a robot play for %(name)s", { name: players[other].name })),
  );
  for (const button of options) button.classList.add("quiet");
  return { prompt: othersTurn(view), options };
}
