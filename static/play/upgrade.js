/** Brings what version 0.1.0 stored on a device into one key for each player. It runs when a page opens. */

import * as storage from "../common/storage.js";

const OLD_KINDS = ["pack", "celebrated", "ended", "playing", "sheet", "spots", "today", "total"];
/** Those of that version. The server's next answer replaces them. @type {import("./types.js").Rules} */
const RULES = {
  dealsInHand: 10,
  gamesADay: 3,
  longDayMs: 420000,
  longestStepMs: 60000,
  breakMs: 3600000,
  tensToLearn: 3,
};

/** @param {any} pack @param {string[]} players @returns {import("./types.js").State} */
function stateFrom(pack, players) {
  const { stops, reached, game, allowance } = pack;
  const first = reached.number - stops.findIndex((/** @type {any} */ stop) => stop.key === reached.key);
  const finished = pack.isDayComplete ? RULES.gamesADay : (pack.gamesToday ?? 0);
  const played = pack.playedDeals.map((/** @type {object} */ deal) => ({ ...deal, isPlayed: true }));
  return {
    ...pack,
    // The pack did not say whose it was. offline/keeping.js finds that out from its pass.
    installation: "",
    players,
    rules: RULES,
    allowance: allowance && { left: allowance.left, daily: pack.dailyGames },
    companions: [],
    partner: null,
    games: game ? [game] : [],
    begunLesson: null,
    timesTaught: {},
    today: { finished: Array(finished).fill(""), ms: {} },
    quick: { total: pack.total, fluent: pack.fluent, practise: pack.practise },
    isFirstGame: pack.firstGame,
    isGuarded: pack.guarded,
    hand: { deals: [...pack.deals, ...played], dealtFor: "", isShared: false },
    askedHand: null,
    stops: stops.map((/** @type {object} */ stop, /** @type {number} */ index) => ({ ...stop, number: first + index })),
  };
}

/** @param {string} player @param {string[]} players */
function upgrade(player, players) {
  const old = Object.fromEntries(OLD_KINDS.map((kind) => [kind, storage.read(`${kind}:${player}`) ?? undefined]));
  const { pack, playing, spots } = old;
  const unsentGame = playing && !playing.session && storage.read(`game:${playing.id}`);
  if (unsentGame) storage.write(`game:${playing.id}`, { ...unsentGame, owner: `${player},,` });
  if (pack || spots) {
    const midnight = new Date(`${pack?.keptOn}T00:00`);
    midnight.setDate(midnight.getDate() + 1);
    const notes = { celebrated: old.celebrated, endedOn: old.ended, total: old.total, sheetOpen: old.sheet, spots };
    storage.write(`player:${player}`, {
      player,
      state: pack ? stateFrom(pack, players) : null,
      dayEndsAt: midnight.getTime(),
      notes,
    });
  }
  for (const kind of OLD_KINDS) storage.remove(`${kind}:${player}`);
}

const oldKeys = storage.keys().filter((key) => OLD_KINDS.includes(key.split(":")[0]));
for (const player of new Set(oldKeys.map((key) => key.slice(key.indexOf(":") + 1))))
  upgrade(player, storage.read("players") ?? [player]);
storage.remove("players");
