/** Asks one question after another, and steps in when a child is in trouble. No clock is in sight. */

import { announce } from "../../common/announce.js";
import { BigFrame } from "../../common/big_frame.js";
import { byId, element, icon, pause } from "../../common/dom.js";
import { resultBubble, resultWords } from "../../common/equation.js";
import { _ } from "../../common/i18n.js";
import { numberLine, spoken } from "../../common/speech.js";
import { shared } from "../../journey/figures.js";
import { current } from "../../play/state.js";
import { formOf, lastKey } from "./forms.js";
import { keysUpTo, pointAt, setStage, untilRight } from "./stage.js";
import { startThinking } from "./thinking.js";

/**
 * @typedef {import("./forms.js").Question} Question
 * @typedef {import("../../play/types.js").Answer & {spoken?: number}} Try a first try, with its `Timing`
 * @typedef {(answer: Try) => void} Keep called at the first try, before the question is over
 *
 * @typedef {object} Shown how a lesson puts a question
 * @property {Node} [picture]
 * @property {Node} [found] the picture after the answer
 * @property {import("../../common/speech.js").Line} [asks] said after the usual words
 * @property {Node} [written] in place of the usual sum
 * @property {import("../../common/speech.js").Line[]} [said] in place of the usual words
 */

export const RESULT_MS = 700;
/** Time to see the dots as they are, before any of them move. */
const BEFORE_WAY_MS = 1500;
const MISSES_TO_STEP_IN = 2;

export class Asker {
  constructor() {
    /** The pairs that have been missed, and not found alone since. Help comes sooner for those.
     * @type {Set<string>} */
    this.shaky = new Set();
    /** The key of each first try so far, over all the rounds of a sitting. @type {number[]} */
    this.firstTries = [];
  }

  /**
   * Settles when the pair has been found, with whether that took one try.
   * @param {Question} question @param {Keep} keep
   * @param {Shown} [shown] a picture of the question, in which its answer hides
   */
  async ask(question, keep, shown) {
    const { total, given, minus, sum } = question;
    const gap = total - given;
    const pair = `${total}:${Math.min(given, gap)}`;
    const form = formOf(question);
    const { frame, right, way } = form;
    const keys = keysUpTo(lastKey(question));
    const peek = element("button", "tool peek", icon("ten-frame"));
    peek.setAttribute("aria-label", _("Show the ten frame"));
    peek.addEventListener("click", () => peek.replaceWith(frame.root));
    setStage({
      question: shown?.written ?? form.written,
      picture: shown?.picture ?? peek,
      keys,
      said: shown?.said ?? [form.said, shown?.asks ?? ""],
    });
    byId("question").dataset.given = String(given);
    const thought = startThinking();

    const wasShaky = this.shaky.has(pair);
    /** Settles once the way through ten has been shown. @type {Promise<unknown> | undefined} */
    let wayShown;
    const atOnce = await untilRight(right, keys, wasShaky ? 1 : MISSES_TO_STEP_IN, {
      first: (answer) => {
        this.firstTries.push(answer);
        keep({
          given,
          answer,
          ...thought(),
          ...(minus && { minus }),
          ...(sum && { sum }),
          // An answer that was shown a moment ago is no proof of remembering.
          ...((wasShaky || shown || frame.root.isConnected) && answer === right && { helped: true }),
        });
      },
      help(number) {
        const miss = form.miss(number);
        byId("picture").replaceChildren(frame.root);
        byId("result").replaceChildren(miss.shown);
        announce(...miss.said, way && !wayShown ? way.said : "");
        wayShown = wayShown ?? (way && pause(BEFORE_WAY_MS).then(way.show));
      },
      stepIn: () => Promise.all([wayShown, pause(RESULT_MS)]).then(form.count),
    });
    if (atOnce) this.shaky.delete(pair);
    else this.shaky.add(pair);
    delete byId("question").dataset.given;
    // A new frame, since the old one may still be counting.
    byId("picture").replaceChildren(frame.root.isConnected ? form.found().root : (shown?.found ?? ""));
    byId("result").replaceChildren(resultBubble(given, gap, total));
    // A right answer moves on too soon to be read out.
    const made = resultWords(given, gap);
    await Promise.all([announce(atOnce ? made.text : made), pause(atOnce ? RESULT_MS : 2 * RESULT_MS)]);
    return atOnce;
  }

  /**
   * A plain tap: a balloon carries a number, and pops when that key is tapped. It needs no sum, so
   * it shows how long the hand takes. Settles with that time, or null if the child had to be shown.
   * @param {number} most the last key @param {number[]} avoid numbers that would give an answer away
   */
  async popBalloon(most, avoid) {
    const keys = keysUpTo(most);
    const all = keys.map((_key, index) => index + 1);
    const fresh = all.filter((number) => !avoid.includes(number));
    const choices = fresh.length ? fresh : all;
    const number = choices[Math.floor(Math.random() * choices.length)];
    const balloon = element("span", "balloon", shared("balloon", ""), element("b", "", String(number)));
    setStage({ picture: balloon, keys, said: [spoken("Can you find the number %(number)s?", { number })] });
    byId("question").dataset.given = String(number);
    const thought = startThinking();
    let timing = { ms: 0, spoken: 0 };
    let wasShown = false;
    // A balloon asks to be tapped, and with the sound off nothing else says what to do.
    balloon.addEventListener("click", () => {
      if (balloon.classList.contains("popped")) return;
      wasShown = true;
      pointAt(keys[number - 1]);
    });
    const atOnce = await untilRight(number, keys, 1, {
      first: () => (timing = thought()),
      help: () => {},
      stepIn: () => pause(0),
    });
    delete byId("question").dataset.given;
    balloon.classList.add("popped");
    balloon.append(icon("star"));
    await pause(RESULT_MS);
    return atOnce && !wasShown ? timing : null;
  }

  /** How many dots? Settles when that is answered, with whether it took one try.
   * @param {number} dots @param {Keep} keep */
  async askHowMany(dots, keep) {
    const frame = new BigFrame(10).show([dots, 0]);
    const keys = keysUpTo(9);
    frame.root.removeAttribute("aria-hidden");
    frame.root.setAttribute("role", "img");
    frame.root.setAttribute("aria-label", Array(dots).fill(_("dot")).join(", "));
    setStage({
      question: element("span", "sum", "?"),
      picture: frame.root,
      keys,
      said: [spoken("How many dots?")],
    });
    frame.root.dataset.count = "";
    byId("question").dataset.given = String(dots);
    const thought = startThinking();
    const atOnce = await untilRight(dots, keys, 1, {
      first: (answer) => keep({ given: dots, answer, ...thought() }),
      help: () => announce(spoken("Let’s count them.")),
      stepIn: () => pause(RESULT_MS).then(() => frame.countAlone(0, dots, 0)),
    });
    setStage({
      question: element("span", "sum", element("span", "term-0", String(dots)), " ", icon("check")),
      picture: new BigFrame(10).show([dots, 0]).root,
      keys,
      said: [numberLine(dots)],
    });
    await pause(RESULT_MS);
    return atOnce;
  }
}

/** The questions before which a balloon floats by. The first answer of a day is slow, so none comes first. */
const BALLOONS_BEFORE = [1, 3];

/**
 * Weave a plain tap in, if one is due. A child who is judged without timing needs none.
 * @param {Asker} asker @param {import("./log.js").Log} round @param {Question} next
 */
export async function anyBalloon(asker, round, next) {
  const { total, given } = next;
  const { firstTries } = asker;
  const { untimed, switches } = current().access;
  if (untimed || switches || !BALLOONS_BEFORE.includes(firstTries.length)) return;
  const timing = await asker.popBalloon(lastKey(next), [given, total - given, total, ...firstTries.slice(-1)]);
  if (timing) round.taps.push(timing);
}

/** A missed question comes back, once, after two others.
 * @param {Question[]} waiting @param {Question} question */
export function askAgainSoon(waiting, question) {
  waiting.splice(2, 0, { ...question });
}
