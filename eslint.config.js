import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: [".venv/", "build/", "dist/"] },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: "Text must stay text: build elements with shell/dom.js.",
        })),
      ],
    },
  },
  { files: ["site_template/assets/**", "site_template/pages/*.js"], languageOptions: { globals: globals.browser } },
  {
    files: ["site_template/service-worker.js"],
    languageOptions: { sourceType: "script", globals: { ...globals.serviceworker, RELEASE: "readonly" } },
  },
  { ignores: ["site_template/**"], languageOptions: { globals: globals.node } },
];
