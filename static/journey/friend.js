/**
 * The child's own animal, who keeps them company. A guest has the pyramid mascot.
 *
 * Give the page `<div id="friend"></div>`, and set its `--friend` to the side of the square that it fills.
 * Once the shell is open, call `friend(mood)`. Each mood moves for a moment and then holds its pose until
 * the next call, so it reads the same with no motion. On a page with no `#friend`, nothing happens.
 */

import { element, picture } from "../common/dom.js";

/** @typedef {"greet" | "point" | "ask" | "wait" | "glad"} Mood */

/**
 * The colours of each animal's fur, paws and belly, and its tail. One with no belly is drawn whole in
 * art/avatars.svg, and needs only arms. One that is not listed has its limbs too, and borrows a glove to point.
 * @type {Record<string, [fur: string, paws: string, belly?: string, tail?: string]>}
 */
const COATS = {
  mascot: ["#dc9420", "#fff"],
  fox: ["#e8702e", "#6b3423", "#fff8ea", "bushy"],
  owl: ["#6f452b", "#6f452b"],
  cat: ["#8793a3", "#fff8ea", "#fff8ea", "long"],
  dog: ["#e3b278", "#774628", "#fff8ea", "long"],
  panda: ["#26323f", "#26323f", "#fff", "round"],
  frog: ["#55ad4f", "#3f9440", "#fdf0b8"],
  lion: ["#f6b93b", "#d98a26", "#fff8ea", "long"],
  rabbit: ["#fff", "#fbd0d0", "#fbe6e6", "round"],
  bear: ["#96603a", "#774628", "#f0d2a8", "round"],
  pig: ["#f8adb9", "#e57c93", "#fbd0d8", "round"],
  koala: ["#a5b0bd", "#8b97a6", "#f5eee8"],
  monkey: ["#7d4a2b", "#f6cfa0", "#f6cfa0", "long"],
  elephant: ["#9ab7dc", "#7698c4", "#c3d5ec", "long"],
  tiger: ["#f28c28", "#fff8ea", "#fff8ea", "long"],
  mouse: ["#c9bbb0", "#f8bcc2", "#fff8ea", "long"],
  bee: ["#26323f", "#f6b93b"],
  cow: ["#fff", "#4a4f58", "#f9d5d8", "long"],
  duck: ["#f8ce2c", "#ee7a25", "#fdf0b8", "round"],
  horse: ["#a5582e", "#47281a", "#e3b278", "bushy"],
  sheep: ["#fff", "#5d5563", "#f1ece6", "round"],
  giraffe: ["#f0b841", "#8c5a3a", "#fbe3b3", "long"],
  zebra: ["#fff", "#26323f", "#c9ced6", "long"],
  hippo: ["#9a86c9", "#7d69ae", "#cfc3ea", "round"],
  dinosaur: ["#2f9e8f", "#1f7d70", "#7fd0c3", "bushy"],
};

/** Each part is a picture of its own, so that the browser moves it without painting it again.
 * @param {string} name @param {string} [fill] @param {string} [id] its drawing, where a part has several */
function part(name, fill = "", id = name) {
  const drawn = picture("friend.svg", id, `friend-${name}`);
  drawn.setAttribute("viewBox", "0 0 100 100");
  drawn.style.fill = fill;
  return drawn;
}

/** @param {string} animal @param {"head" | "lids"} name */
function facePart(animal, name) {
  const drawn = picture(animal === "mascot" ? "friend.svg" : "avatars.svg", `${animal}-${name}`, `friend-${name}`);
  drawn.setAttribute("viewBox", "0 0 64 64");
  return drawn;
}

/** @param {string} animal */
function drawing(animal) {
  const [fur, paws, belly, tail] = COATS[animal] ?? ["transparent", "#fff"];
  const figure = element(
    "div",
    belly ? "friend-figure" : "friend-figure friend-whole",
    tail ? part("tail", belly, `tail-${tail}`) : "",
    belly ? part("body", belly) : "",
    belly || animal === "mascot" ? part("feet", belly ? paws : "#d6452f") : "",
    element("div", "friend-left", part("arm", paws)),
    element("div", "friend-right", part("arm", paws), part("finger", paws)),
    element("div", "friend-face", facePart(animal, "head"), facePart(animal, "lids")),
  );
  figure.classList.toggle("friend-gloved", !COATS[animal]);
  figure.style.color = fur;
  return [figure, part("wonder"), part("sparks")];
}

/** @param {HTMLElement} root @param {Element} target */
function aim(root, target) {
  const [from, to] = [root, target].map((node) => node.getBoundingClientRect());
  const across = to.x + to.width / 2 - (from.x + from.width / 2);
  const down = to.y + to.height / 2 - (from.y + from.height * 0.66);
  // An arm that pointed straight up would be lost behind the head.
  root.style.setProperty("--aim", `${Math.max(-0.9, Math.atan2(down, Math.abs(across)))}rad`);
  root.classList.toggle("friend-turned", across < 0);
}

/** @param {Mood} mood @param {Element | null} [target] what to point at; without one, the friend points ahead */
export function friend(mood, target) {
  const root = document.getElementById("friend");
  if (!root) return;
  const animal = root.dataset.animal ?? "mascot";
  if (root.dataset.drawn !== animal) {
    root.setAttribute("aria-hidden", "true");
    root.replaceChildren(...drawing(animal));
    root.dataset.drawn = animal;
  }
  root.classList.remove("friend-turned");
  root.style.removeProperty("--aim");
  if (target) aim(root, target);
  if (root.dataset.mood === mood && mood === "glad") root.classList.toggle("friend-again");
  root.dataset.mood = mood;
}
