/** The panels that lead to another game: a new deal, another step, or a friend's code. */

import { call } from "../../common/api.js";
import { clock } from "../../common/clock.js";
import { byId, onCommand } from "../../common/dom.js";
import { _ } from "../../common/i18n.js";
import { Overlay } from "../../common/overlay.js";

/** @typedef {import("./rules.js").Deal} Deal */

export class Menu {
  /**
   * @param {import("./next.js").Next} next
   * @param {(choose: () => Deal) => void} play
   * @param {(shape: import("./deals.js").Shape) => Deal} nextDeal
   * @param {() => import("../../common/records.js").GameRecord} current
   */
  constructor(next, play, nextDeal, current) {
    this.next = next;
    this.play = play;
    this.current = current;
    this.panels = ["menu", "steps", "code"].map((id) => new Overlay(byId(id), (open) => clock.hold(id, open)));
    onCommand({
      open: ({ panel = "" }) => this.open(panel),
      new: () => play(() => nextDeal(current())),
      again() {
        const { cards, piles, rows, total, level } = current();
        play(() => ({ cards, piles, rows, total, level }));
      },
      piles({ piles }) {
        next.pick({ piles: Number(piles) });
        play(() => nextDeal(current()));
      },
      step({ step, rows, total }) {
        next.pick({ step });
        play(() => nextDeal(step ? { rows: Number(rows), total: Number(total) } : current()));
      },
    });
    byId("code-form").addEventListener("submit", (event) => {
      event.preventDefault();
      this.playCode(/** @type {HTMLInputElement} */ (byId("friend-code")).value);
    });
  }

  /** @param {string} id */
  open(id) {
    this.close();
    for (const button of byId("steps").querySelectorAll("button[data-command]")) {
      const { step, piles } = /** @type {HTMLElement} */ (button).dataset;
      button.setAttribute("aria-pressed", String(step === this.next.picked.step || Number(piles) === this.next.picked.piles));
    }
    byId("deal-code").textContent = this.current().code ?? "…";
    byId("code-fault").textContent = "";
    this.panels.find(({ root }) => root.id === id)?.open();
  }

  close() {
    for (const panel of this.panels) panel.close();
  }

  /** @param {string} code */
  async playCode(code) {
    const reply = await call(`/api/deals/shared?code=${encodeURIComponent(code)}`).catch(() => null);
    if (reply?.status === 200) this.play(() => reply.body);
    else byId("code-fault").textContent = reply?.body.error ?? _("No connection. Please try again soon.");
  }
}
