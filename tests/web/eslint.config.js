// For the page and its tests. Paths are from the project's root, where tools/test-web runs eslint.

import js from "@eslint/js";
import globals from "globals";

const MARKUP = ["innerHTML", "outerHTML", "insertAdjacentHTML"];

export default [
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "no-shadow": "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-properties": [
        "error",
        ...MARKUP.map((property) => ({ property, message: "A user's text must stay text." })),
      ],
    },
  },
  { files: ["tools/**/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["tools/wasm/offline.js"], languageOptions: { globals: globals.serviceworker } },
  // Parts of the tests run in the browser.
  {
    files: ["tests/web/*.js"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
