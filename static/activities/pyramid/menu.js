/** The panels that lead to another game: a new deal for the child, and the choices of a grown-up. */

import { call } from "../../common/api.js";
import { clock } from "../../common/clock.js";
import { byId, onCommand } from "../../common/dom.js";
import { _ } from "../../common/i18n.js";
import { Overlay } from "../../common/overlay.js";
import { outageAdvice } from "../../offline/outage.js";

/** @typedef {import("./rules.js").Deal} Deal */

const choices = () => ({
  step: /** @type {HTMLSelectElement} */ (byId("step-choice")),
  piles: /** @type {HTMLSelectElement} */ (byId("piles-choice")),
});

export class Menu {
  /**
   * @param {import("./deals.js").Deals} deals
   * @param {(choose: () => Deal) => void} play
   * @param {() => import("../../play/records.js").GameRecord} onTable
   */
  constructor(deals, play, onTable) {
    this.deals = deals;
    this.play = play;
    this.onTable = onTable;
    this.panels = ["menu", "choices"].map((id) => new Overlay(byId(id), (open) => clock.hold(id, open)));
    onCommand({ open: ({ panel = "" }) => this.open(panel) });
    byId("choice-form").addEventListener("submit", (event) => {
      event.preventDefault();
      const { step, piles } = choices();
      const { rows, total } = step.selectedOptions[0].dataset;
      deals.pick(
        { step: step.value, piles: Number(piles.value) },
        rows ? { rows: Number(rows), total: Number(total) } : onTable(),
      );
      play(() => deals.next());
    });
    byId("code-form").addEventListener("submit", (event) => {
      event.preventDefault();
      this.playCode(/** @type {HTMLInputElement} */ (byId("friend-code")).value);
    });
  }

  /** @param {string} id */
  open(id) {
    this.close();
    choices().step.value = this.deals.picked.step;
    choices().piles.value = String(this.deals.picked.piles);
    byId("deal-code").textContent = this.onTable().code ?? "…";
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
    else byId("code-fault").textContent = reply?.body.error ?? outageAdvice(_("No connection. Please try again soon."));
  }
}
