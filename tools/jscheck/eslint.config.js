import { readFileSync } from "node:fs";
import js from "@eslint/js";

const { exclude } = JSON.parse(readFileSync(new URL("tsconfig.json", import.meta.url), "utf8"));

export default [
  { ignores: exclude.map((path) => path.replace("../../", "")) },
  js.configs.recommended,
  {
    languageOptions: { ecmaVersion: 2022, sourceType: "script" },
    rules: {
      // The scripts share one scope, which only the type check sees whole.
      "no-undef": "off",
      "no-unused-vars": ["error", { vars: "local" }],
      "eqeqeq": "error",
      "no-var": "error",
      "prefer-const": "error",
    },
  },
];
