/**
 * Runs in every page before the app does. It hurries the pauses, moves the date on, and tells the
 * wandering child what is on the screen. It reads nothing of the app but the page itself.
 */

(() => {
  const HURRY = 40;
  const POLL_MS = 12;
  const DAY_MS = 24 * 60 * 60 * 1000;
  /** These timers repeat for as long as the server is away or a bluff table is open, or give up on it. */
  const KEEPS_REAL_TIME = /api\.js|polling\.js|whenReachable|\bdrain\b|offerHeld/;
  const CONTROLS = "a[href], button:enabled, summary";
  const MOST_LIGHT_STEPS = 80;

  const [realWait, realForget] = [setTimeout.bind(window), clearTimeout.bind(window)];
  /** @param {string} selector @returns {HTMLElement | null} */
  const find = (selector) => document.querySelector(selector);
  /** @param {string} selector @returns {HTMLElement[]} */
  const findAll = (selector) => [...document.querySelectorAll(selector)];

  // Painting would take much of the time, and what is not painted can still be pressed.
  const unpainted = new CSSStyleSheet();
  unpainted.replaceSync("body { opacity: 0 } * { animation: none !important }");
  document.adoptedStyleSheets = [unpainted];
  // So would sounds, which the app can do without.
  window.AudioContext = undefined;

  const RealDate = Date;
  window.Date = class extends RealDate {
    constructor(...given) {
      super(...(given.length ? given : [Date.now()]));
    }
    static now() {
      return RealDate.now() + (window.daysAhead ?? 0) * DAY_MS;
    }
  };

  let requests = 0;
  for (const [owner, name] of [[window, "fetch"], [Response.prototype, "json"]]) {
    const real = owner[name];
    owner[name] = function (...given) {
      requests++;
      return real.apply(this, given).finally(() => requests--);
    };
  }

  /** The hurried timers that are still to fire: the browser's id for each id that the app holds.
   * @type {Map<number, number>} */
  const timers = new Map();
  /** What the timer of a switch's light would do. The child calls it, and so never waits for the light.
   * @type {(() => void) | null} */
  let moveLight = null;
  const LIGHT_TIMER = -1;

  window.setTimeout = (work, ms = 0) => {
    const caller = new Error().stack.split("\n").slice(2).find((line) => !/dom\.js|new Promise/.test(line)) ?? "";
    if (caller.includes("scanning.js")) return (moveLight = work), LIGHT_TIMER;
    if (KEEPS_REAL_TIME.test(caller)) return realWait(work, ms);
    const due = performance.now() + ms;
    // Hurrying must not make the server seem slow, so a timer waits for it up to its real time.
    const fire = () => {
      if (requests && performance.now() < due) return void timers.set(id, realWait(fire, POLL_MS));
      timers.delete(id);
      work();
    };
    const id = realWait(fire, ms / HURRY);
    timers.set(id, id);
    return id;
  };
  window.clearTimeout = (id) => {
    if (id === LIGHT_TIMER) moveLight = null;
    realForget(timers.get(id) ?? id);
    timers.delete(id);
  };

  let isLeaving = false;
  window.navigation?.addEventListener("navigate", ({ destination }) => (isLeaving ||= !destination.sameDocument));

  /** The questions that have had their first try. @type {WeakSet<Node>} */
  const tried = new WeakSet();
  addEventListener("click", ({ target }) => target.closest?.("#numbers") && find("#question")?.firstChild && tried.add(find("#question").firstChild), true);

  /** The first whose selector matches names the screen. A new screen needs a line here. */
  const SCREENS = [
    ["adult", "main.page"],
    ["menu", "#table .overlay:not([hidden], #ending)"],
    ["ending", "#table[data-over=true] #ending:not([hidden])"],
    ["table", "#table[data-over=false]"],
    ["round's end", ".asking #ending:not([hidden])"],
    ["question", "#question[data-given]"],
    ["lesson", ".asking :is(.wanted, button.one-of-three)"],
    ["day's end", "[data-shell=open] .evening"],
    ["place", "#place:not([hidden]) #place-view > *"],
    ["home", "[data-shell=open] .home #map > *"],
    ["bluff", "#bluff[data-phase], .rivals, .table-code"],
    ["class code", ".class-code-form"],
    ["front", ".for-anyone .face"],
  ];

  /** Where a finger would press it, or null where something lies over it. @param {HTMLElement} control */
  function pointOn(control) {
    const { x, y, width, height } = control.getBoundingClientRect();
    const point = [x + width / 2, y + height / 2];
    const top = document.elementsFromPoint(...point).find((node) => !node.matches(".tap-guard"));
    return width && control.contains(top) ? point : null;
  }

  /** @type {HTMLElement[]} */
  let offered = [];

  function offers() {
    const all = findAll(CONTROLS).map((control) => [control, pointOn(control)]);
    const inReach = all.filter(([_control, point]) => point);
    offered = inReach.map(([control]) => control);
    return inReach.map(([control, point], index) => ({
      index,
      point,
      name: (control.getAttribute("aria-label") ?? control.textContent).replace(/\s+/g, " ").trim().replace(/^[\d ]+(?=Go back)/, ""),
      href: control.getAttribute("href") ?? "",
      piece: control.dataset.target ?? "",
      is_key: control.matches("#numbers > *"),
      is_pointed: control.matches(".pointed, .wanted, :has(.wanted, .guide-hand)"),
      is_picked: control.matches(".card[aria-pressed=true]"),
      is_find: control.matches(".find"),
      is_unlit: control.matches("[data-unlit]"),
    }));
  }

  function game() {
    const { game: id, over, score } = find("#table[data-over]")?.dataset ?? {};
    if (!id) return null;
    const cards = findAll("#board .card");
    return {
      id,
      deal: cards.map(({ dataset }) => dataset.target).join(" "),
      total: Number(find("#goal").textContent),
      layout: cards.map(({ dataset }) => dataset.state[0]).join(""),
      score: Number(score),
      stock: cards.filter(({ dataset }) => dataset.state === "in-stock").length,
      is_over: over === "true",
      has_moves: Boolean(find("#undo:enabled")) || over === "true",
      shows_mistake: Boolean(find("#equation .bubble-wrong")),
      partner: find("#turns:not([hidden]) > :last-child use")?.getAttribute("href").split("#")[1] ?? null,
    };
  }

  function question() {
    const node = find("#question[data-given]");
    if (!node) return null;
    const [given, text] = [Number(node.dataset.given), node.textContent];
    const numbers = text.match(/\d+/g)?.map(Number) ?? [];
    const added = (terms) => terms.reduce((sum, term) => sum + term, 0);
    const right = text.includes("−")
      ? numbers[0] - numbers[1]
      : text.endsWith("?")
        ? added(numbers)
        : numbers.at(-1) - added(numbers.slice(0, -1));
    // A balloon is a plain tap, which is stored as no answer.
    if (find(".balloon")) return { right: given, is_fresh: false };
    return { right: find("#picture [data-count]") ? given : right, is_fresh: !tried.has(node.firstChild) };
  }

  const sight = () => ({
    screen: SCREENS.find(([_name, selector]) => find(selector))?.[0] ?? null,
    address: location.pathname + location.search + location.hash,
    heading: find("h1")?.textContent.trim() ?? "",
    player: find("[data-shell=open] #name")?.textContent ?? find("[data-face][aria-label]")?.getAttribute("aria-label") ?? null,
    part: document.body.dataset.part ?? "",
    outbox: document.documentElement.dataset.outbox ?? "",
    is_stand_in: Boolean(find("#needs-network:not([hidden])")),
    can_go_back: Boolean(window.navigation?.canGoBack),
    offers: offers(),
    game: game(),
    question: question(),
  });

  const isQuiet = () => document.readyState === "complete" && !requests && !timers.size && !isLeaving;

  window.wanderer = {
    /** What shows once the page has stopped changing by itself, or null if it has not in time.
     * @param {number} ms */
    async look(ms) {
      const end = performance.now() + ms;
      for (let quietTurns = 0; quietTurns < 2; quietTurns = isQuiet() ? quietTurns + 1 : 0) {
        if (performance.now() > end) return null;
        await new Promise((resume) => realWait(resume, isQuiet() ? 0 : POLL_MS));
      }
      return sight();
    },

    glance: sight,

    /** As a screen reader presses it, which takes a fraction of a finger's time. @param {number} index */
    click: (index) => offered[index].click(),

    /** False where the light never comes to it. @param {number} index */
    bringLightTo(index) {
      for (let steps = 0; steps < MOST_LIGHT_STEPS; steps++) {
        if (offered[index].hasAttribute("data-scanned")) return true;
        moveLight?.();
      }
      return false;
    },

    touchFelt() {
      for (const type of ["pointerdown", "pointerup"]) document.body.dispatchEvent(new PointerEvent(type, { bubbles: true }));
    },

    pressSwitch() {
      for (const type of ["keydown", "keyup"]) document.activeElement.dispatchEvent(new KeyboardEvent(type, { key: " ", bubbles: true, cancelable: true }));
    },
  };
})();
