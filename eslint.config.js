import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import globals from "globals";

export default [
  js.configs.recommended,
  compat.configs["flat/recommended"],
  {
    files: ["static/**/*.js"],
    // The pages are served as written, and must run on Safari 15.
    languageOptions: { ecmaVersion: 2020, sourceType: "module", globals: globals.browser },
    linterOptions: { reportUnusedDisableDirectives: "error" },
    rules: {
      eqeqeq: ["error", "smart"],
      "no-eval": "error",
      "no-implied-eval": "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-properties": [
        "error",
        ...[
          ["crypto", "randomUUID"],
          ["crypto", "subtle"],
          ["navigator", "clipboard"],
          ["navigator", "locks"],
          ["navigator", "serviceWorker"],
        ].map(([object, property]) => ({
          object,
          property,
          message: "It needs HTTPS, which a school network may lack.",
        })),
      ],
    },
  },
  {
    // The home edition checks for HTTPS, and for a browser that can run Python, before it starts.
    files: ["static/home_edition/*.js"],
    languageOptions: { ecmaVersion: 2021 },
    rules: { "no-restricted-properties": "off", "compat/compat": "off" },
  },
];
