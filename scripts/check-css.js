/** Fails on any CSS that the browsers in package.json lack. */

import { readdirSync, readFileSync } from "node:fs";
import DoIUse from "doiuse/lib/DoIUse.js";
import postcss from "postcss";

/** What an old browser may skip, and why no harm comes of it. */
const HARMLESS = {
  "css-clip-path": "inset() is there",
  "css-containment": "the friend's empty corners may then overhang a page by a few pixels",
  "css-masks": "only clip-path is used",
  "css-focus-visible": "the outline then shows after a tap too",
  "css-gradients": "only a fade to `transparent` goes wrong",
  "css-overflow": "only `clip` is missing",
  "css-paged-media": "printing then keeps the browser's margins",
  "css-touch-action": "an iPad has it, and a Mac has no touch screen",
  "text-size-adjust": "an iPad has it with its prefix",
};

const check = postcss(
  new DoIUse({
    ignore: Object.keys(HARMLESS),
    onFeatureUsage({ message }) {
      console.error(message);
      process.exitCode = 1;
    },
  }),
);
for (const name of readdirSync("static", { recursive: true })) {
  const from = `static/${name}`;
  if (name.endsWith(".css")) await check.process(readFileSync(from, "utf8"), { from });
}
