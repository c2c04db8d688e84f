const js = require("@eslint/js");
const globals = require("globals");

const pages = ["crates/report/{assets,src}/**/*.js", "tests/*.js"];

module.exports = [
  { ignores: ["target/", "web/"] },
  js.configs.recommended,
  { ignores: pages, languageOptions: { sourceType: "commonjs", globals: globals.node } },
  { files: pages, languageOptions: { globals: globals.browser } },
  // Starter code declares what the learner has yet to use.
  { files: ["**/starters/**"], rules: { "no-unused-vars": "off" } },
  // The judge calls it.
  { rules: { "no-unused-vars": ["error", { varsIgnorePattern: "^solution$" }] }, files: ["examples/**", "tests/programs/**"] },
  { files: ["crates/java/**/*.mjs"], languageOptions: { sourceType: "module" } },
  // The page pastes this into a function, so it is no module.
  { files: ["**/browser.cjs"], languageOptions: { sourceType: "script" } },
];
