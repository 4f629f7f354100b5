/** The guided opening of a first game: one thing to tap at a time, a hand that points at it, and a picture of why. */

import { rankOf } from "../common/cards.js";
import { element, icon } from "../common/dom.js";
import { bubble, resultBubble, resultWords, sum } from "../common/equation.js";
import { _ } from "../common/i18n.js";
import { saidAs, spoken } from "../common/speech.js";
import { option } from "./asking.js";
import { drawFace, saying } from "./faces.js";
import { drawNews } from "./news.js";
import { drawCard, drawPebbles, pointer } from "./pieces.js";

/**
 * @typedef {import("./types.js").View} View
 * @typedef {import("./asking.js").Question} Question
 * @typedef {Pick<Question, "prompt" | "aloud" | "picture">} Advice
 */

/** How many claims had been settled when the child last went on from one. */
let understood = 0;

/** @param {(Node | string)[]} parts */
const strip = (...parts) => [element("div", "guide-picture", ...parts)];

/** The card that the child would need, struck out. @param {View} view @param {number} rank */
const lacking = (view, rank) => element("span", "lacking", drawCard(view, `${rank}H`), icon("close"));

/** @param {View} view @param {boolean} claiming @returns {Advice} */
function advice(view, claiming) {
  const { phase, flipped, hand, players, claims } = view;
  if (phase === "look") {
    const picture = strip(
      icon("mascot-cheer", "avatar"),
      drawPebbles(0),
      icon("star", "icon prize"),
      drawFace(view, 1, "oops"),
      drawPebbles(9),
    );
    return { prompt: spoken("These cards are yours. Try not to get pebbles!"), picture };
  }
  if (phase === "again")
    return { prompt: spoken("You told the truth, so the robot took the pebbles. Now pass."), picture: drawNews(view) };
  if (phase === "answer") {
    const prompt = _("%(name)s says: “I have it!” It may be a bluff. Say “Show me!”", {
      name: players[claims[0].seat].name,
    });
    const aloud = [spoken("The robot may be bluffing. Say “Show me!”")];
    return {
      prompt,
      aloud,
      picture: strip(drawFace(view, claims[0].seat), saying("check"), drawCard(view, null), "?"),
    };
  }
  const rank = rankOf(flipped[flipped.length - 1]);
  const match = 10 - rank;
  const held = hand.find((card) => card && rankOf(card) === match);
  if (phase === "show") {
    const prompt = held
      ? saidAs(
          _("The robot says: “Show me!” Show your %(match)s.", { match }),
          spoken("They want to see it. Tap a card."),
        )
      : spoken("Caught! Show a card. A bluff that is caught costs pebbles.");
    return {
      prompt,
      picture: strip(
        drawFace(view, claims[0].target, "sly"),
        saying("eye"),
        held ? drawCard(view, held) : lacking(view, match),
      ),
    };
  }
  if (claiming)
    return {
      prompt: spoken("Give the pebble to this robot."),
      picture: strip(drawPebbles(view.worth), icon("back", "icon onward"), drawFace(view, view.guide?.target ?? 1)),
    };
  if (held)
    return {
      prompt: _("%(rank)s and %(match)s make ten. You have the %(match)s! Say “I have it!”", { rank, match }),
      aloud: [resultWords(rank, match), spoken("You have that card! Say “I have it!”")],
      picture: strip(resultBubble(rank, match, 10), drawCard(view, held)),
    };
  const missing = [bubble("wrong", sum(rank, "?", 10)), lacking(view, match)];
  if (view.guide?.kind === "pass")
    return {
      prompt: _("You have no %(match)s. This time, pass.", { match }),
      aloud: [spoken("You do not have it. This time, pass.")],
      picture: strip(...missing),
    };
  return {
    prompt: _("You have no %(match)s. Pretend that you do! That is a bluff.", { match }),
    aloud: [spoken("You do not have it. Pretend that you do! That is a bluff.")],
    picture: strip(...missing, saying("check")),
  };
}

/** The server turns the next card at once, but a learner first needs a look at how a bluff ended.
 * @param {View} view @param {() => void} goOn @returns {Question | undefined} */
function verdict(view, goOn) {
  const { outcomes, settled, seat } = view;
  const last = outcomes[outcomes.length - 1];
  const isFresh =
    view.phase === "claim" && view.flipped.length === settled + 1 && seat !== null && view.waiting.includes(seat);
  if (!isFresh || !last || last.matched || settled <= understood || settled > view.guidedCards) return undefined;
  const onPress = () => {
    understood = settled;
    goOn();
  };
  return {
    prompt:
      last.taker === seat
        ? spoken("Your bluff was caught, so the pebbles are yours.")
        : spoken("You caught a bluff! Now you choose. The fewest pebbles wins."),
    options: [option(true, onPress, icon("play"), _("Next"), pointer())],
    picture: drawNews(view),
    looksBack: true,
  };
}

/** Narrow a question to the choice that the opening wants.
 * @param {Question} question @param {View} view @param {import("./types.js").Draft} draft @param {import("./asking.js").Hands} hands @returns {Question} */
export function guided(question, view, { claiming = false }, hands) {
  if (view.seat === null || view.players[view.seat].away) return question;
  const lookBack = verdict(view, () => hands.draft({}));
  if (lookBack || !view.guide) return lookBack ?? question;
  const { kind, target, place } = view.guide;
  const options = (question.options ?? []).filter(
    ({ dataset }) => dataset.choice === (claiming ? String(target) : kind),
  );
  for (const button of options) {
    button.classList.remove("button-plain");
    button.append(pointer());
  }
  return { ...advice(view, claiming), options, onCard: question.onCard, onlyPlace: place };
}
