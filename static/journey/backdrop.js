/**
 * The child's present place, behind the whole page.
 *
 * Once the shell is open, call `showBackdrop(state.collection)`. The body then has `data-place`, and its words and
 * focus rings turn dark, which reads well on every place. Put small words on a cream panel.
 */

import { element, picture } from "../common/dom.js";
import { FINDS } from "./catalogue.js";
import { foundBy } from "./collection.js";

/** @param {import("./catalogue.js").Place} place */
export const scene = (place) => picture(`places/${place.id}.svg`, "scene", "scene");

const backdrop = element("div", "backdrop");

/** The present place is where the next find lives, or else the newest. @param {{finds: number}} collection */
export function showBackdrop({ finds }) {
  const { place } = FINDS[foundBy(finds + 1) - 1];
  if (document.body.dataset.place === place.id) return;
  document.body.dataset.place = place.id;
  backdrop.replaceChildren(scene(place));
  document.body.append(backdrop);
}
