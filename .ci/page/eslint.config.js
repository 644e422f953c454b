import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import globals from "globals";

const banned = (message, ...names) => names.map(property => ({ property, message }));

export default [
  { ignores: ["page/generated"] },
  js.configs.recommended,
  compat.configs["flat/recommended"],
  {
    languageOptions: { ecmaVersion: 2021, globals: globals.browser },
    settings: { browsers: ["ios_saf >= 15.4", "chrome >= 108", "firefox >= 101"], lintAllEsApis: true },
    rules: {
      eqeqeq: ["error", "always", { null: "ignore" }],
      "max-len": ["error", 100],
      "no-eval": "error",
      "no-new-func": "error",
      "no-shadow": "error",
      "prefer-const": "error",
      "no-restricted-properties": [
        "error",
        ...banned("Names must stay text.", "innerHTML", "outerHTML", "insertAdjacentHTML", "write"),
        ...banned("It needs a secure context, and a nearby table has plain HTTP.",
          "subtle", "randomUUID", "clipboard", "share", "wakeLock", "serviceWorker", "locks"),
      ],
    },
  },
];
