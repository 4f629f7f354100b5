/**
 * What comes next: what the child just asked for; then what they left unfinished; then the day's plan.
 * Every page asks here, both to open something and to choose which buttons to offer.
 */

import { isBegun, ownerOf } from "./after.js";

/**
 * @typedef {import("./types.js").State} State
 * @typedef {import("./types.js").StoredGame} StoredGame
 * @typedef {import("./types.js").Topic} Topic
 *
 * @typedef {object} Wish what the child asked for. With nothing in it, they asked for a pyramid.
 * @property {boolean} [day] the big Play, which leads them through the day
 * @property {string | null} [step] a pyramid of that step
 * @property {string | null} [companion] a pyramid together
 * @property {Topic} [lesson]
 * @property {string} [game] the id of the game that was on the table before a reload
 *
 * @typedef {{kind: "game", game: StoredGame}
 *   | {kind: "lesson", topic: Topic, begun: import("./types.js").Begun | null}
 *   | {kind: "questions", begun: import("./state.js").BegunQuestions | null}
 *   | {kind: "deal" | "ending" | "done" | "home"}} Next
 * "ending" is the day's happy ending, "done" is an adult's limit, and "home" is a companion's limit.
 */

/** The plain card game, which is no stop on the path. */
const SHUFFLED = { key: "shuffled", rows: 6, total: 10, level: "shuffled" };

/** @param {State} state @param {string | null | undefined} key */
export const stepNamed = ({ stops }, key) => [...stops, SHUFFLED].find((step) => step.key === key);

/** In a session the teacher chooses. @param {State} state @param {Wish} wish */
export const companionKey = (state, wish) => (state.session ? state.partner : (wish.companion ?? null));

/** @param {{allowance: import("./types.js").Allowance | null}} player */
const hasGamesLeft = ({ allowance }) => (allowance?.left ?? 1) > 0;

/** Playing together does not get either child round their daily amount. @param {State} state @param {Wish} wish */
export function mayDeal(state, wish) {
  const key = companionKey(state, wish);
  return (
    hasGamesLeft(state) && (key === null || state.companions.some((each) => each.key === key && hasGamesLeft(each)))
  );
}

/** Three pyramids, or two for a child who takes long over them. @param {Pick<State, "today" | "rules">} state */
export function hasHadADaysPlay({ today, rules }) {
  const isLong = Object.values(today.ms).reduce((sum, ms) => sum + ms, 0) >= rules.longDayMs;
  return today.finished.length >= (isLong ? rules.gamesADay - 1 : rules.gamesADay);
}

/** The waiting games that are what the child asked for. @param {State} state @param {Wish} wish */
function gamesFor(state, wish) {
  const withThem = state.games.filter((game) => (game.companion ?? null) === companionKey(state, wish));
  if (!wish.step || state.session) return withThem;
  const step = stepNamed(state, wish.step);
  // The path may deal a step at another level than its own.
  return withThem.filter(
    (game) =>
      game.step === wish.step || (game.rows === step?.rows && game.total === step.total && game.level === step.level),
  );
}

/** @param {State} state @param {Wish} wish
 * @param {import("./state.js").Notes} notes @returns {Next} */
export function whatsNext(state, wish, { endedOn, questions: begun }) {
  const { begunLesson, lesson } = state;
  if (wish.lesson) {
    const isSame = begunLesson?.total === wish.lesson.total && begunLesson.low === wish.lesson.low;
    return { kind: "lesson", topic: wish.lesson, begun: isSame ? begunLesson : null };
  }
  const games = gamesFor(state, wish);
  const game = gamesFor(state, { companion: wish.companion }).find(({ id }) => id === wish.game) ?? games.find(isBegun);
  if (game) return { kind: "game", game };
  if (wish.day && begunLesson) return { kind: "lesson", topic: begunLesson, begun: begunLesson };

  if (!mayDeal(state, wish)) return { kind: hasGamesLeft(state) ? "home" : "done" };
  if (wish.day) {
    if (!state.session && hasHadADaysPlay(state) && endedOn !== state.day) return { kind: "ending" };
    if (begun?.day === state.day && begun.owner === ownerOf(state)) return { kind: "questions", begun };
    if (state.questions.length) return { kind: "questions", begun: null };
    if (lesson) return { kind: "lesson", topic: lesson, begun: null };
  }
  // A deal that was only looked at is not the path's, unless the path chose it.
  const dealt = games.find(({ step }) => step || !wish.day);
  return dealt ? { kind: "game", game: dealt } : { kind: "deal" };
}

/** The page on which the child's day goes on. @param {State} state @param {Next} next */
export function addressOf({ session }, { kind }) {
  if (kind === "game" || kind === "deal") return "/play?today";
  if (kind === "ending" || kind === "done") return session ? "/class/done" : "/today/ending";
  return kind === "home" ? "/mine" : "/today";
}
