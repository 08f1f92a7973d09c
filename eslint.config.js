import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist", "target", "js/built"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["static/**", "solver/**"], languageOptions: { globals: { ...globals.browser, ...globals.serviceworker } } },
  // These run in Node, and in the browser too or through it.
  { files: ["js/**", "tests/**", "benches/**", "scripts/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
