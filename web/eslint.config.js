import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  // TypeScript checks the names, and knows the builder's constants too.
  { files: ["app/**"], rules: { "no-undef": "off" } },
  { files: ["builder/**"], languageOptions: { globals: globals.node } },
];
