/** Two players take turns, at home or in class. The turn passes with each take. */

import { announce } from "../../common/announce.js";
import { avatar, byId, element } from "../../common/dom.js";
import { _ } from "../../common/i18n.js";
import { saidAs, spoken } from "../../common/speech.js";

/** @typedef {import("../../play/types.js").Face} Face */

/** Time to hear what the last pair made. */
const AFTER_WORDS_MS = 1600;
let timer = 0;

/** @param {Face | null} own none for a guest @param {Face | null} companion @param {import("./game.js").Game} game */
export function showTurn(own, companion, game) {
  const root = byId("turns");
  const turn = game.tens % 2;
  const key = companion ? `${game.record.id} ${turn} ${game.progress.over}` : "";
  root.hidden = !companion;
  byId("table").classList.toggle("together", Boolean(companion));
  if (!companion || root.dataset.drawn === key) return;
  const faces = [avatar(own?.avatar), avatar(companion.avatar, "grown-up")];
  root.replaceChildren(...faces.map((face, index) => element("span", index === turn ? "turn turn-now" : "turn", face)));
  const name = [own, companion][turn]?.name;
  const line = spoken("It is your turn.");
  const words = name ? saidAs(_("%(name)s, it is your turn.", { name }), line) : line;
  Object.assign(root.dataset, { drawn: key, turn });
  root.setAttribute("aria-label", words.text);
  clearTimeout(timer);
  if (!game.progress.over) timer = window.setTimeout(() => announce(words), AFTER_WORDS_MS);
}
