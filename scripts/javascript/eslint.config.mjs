import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

export default defineConfig(
  globalIgnores([".*/", "**/dist/", "service/web/client.d.ts"]),
  js.configs.recommended,
  { files: ["service/web/**/*.js"], languageOptions: { globals: globals.browser } },
  {
    files: ["tests/**", "scripts/**", "benchmarks/**"],
    languageOptions: { globals: globals.node },
  },
  { files: ["**/*.{ts,tsx}"], extends: [typescript.configs.recommended] },
);
