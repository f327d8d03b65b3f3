// Every script in the repository is linted, tests included, so a new one needs no entry here.

import js from "@eslint/js";
import globals from "globals";

// These have no types, and each tells tsc so in its first line. Add none to the list.
const unchecked = "examples/web/static/js/{announce,board,contrast,dialogs,dom,drag,games,input,main,page,pieces}.js";

export default [
  { ignores: [unchecked] },
  js.configs.recommended,
  {
    languageOptions: { ecmaVersion: 2022, globals: globals.browser },
    rules: { eqeqeq: "error", "no-shadow": "error", "no-var": "error", "prefer-const": "error" },
  },
];
