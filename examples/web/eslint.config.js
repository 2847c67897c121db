import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import typescript from "typescript-eslint";

export default defineConfig(
  { ignores: ["package/generated", "module"] },
  js.configs.recommended,
  typescript.configs.recommended,
  // The type checker finds undefined names in the source, and the tests find them by running.
  { rules: { "no-undef": "off" } },
  {
    files: ["package/*.ts", "page/**/*.ts"],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: "Write words as text.",
        })),
      ],
    },
  },
);
