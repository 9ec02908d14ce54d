import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: [".venv/", "build/", "**/dist/"] },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "no-shadow": "error",
      "no-var": "error",
      "prefer-const": "error",
      "max-lines": ["error", 400],
      // A story's text must stay text.
      "no-eval": "error",
      "no-restricted-properties": ["error", { property: "innerHTML" }, { property: "outerHTML" }, { property: "insertAdjacentHTML" }],
    },
  },
  { files: ["themes/**", "compiler/**"], languageOptions: { globals: globals.browser } },
  { files: ["editors/**"], languageOptions: { globals: globals.node, sourceType: "commonjs" } },
  { files: ["tests/**"], languageOptions: { globals: globals.node } },
];
