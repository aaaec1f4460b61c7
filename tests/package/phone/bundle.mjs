// Writes bundle.js as Metro would: React Native's polyfills and the app, through its Babel preset.
import { writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { transformFileSync } from "@babel/core";

const MODULES = [
  "./native.js",
  "whatwg-fetch",
  "event-target-shim",
  "abort-controller",
  "ristiklappi-client",
  "./app.js",
];
const { resolve } = createRequire(import.meta.url);
const presets = [["module:@react-native/babel-preset", { enableBabelRuntime: false, dev: false }]];

const defined = MODULES.map((name) => {
  const { code } = transformFileSync(resolve(name), { presets, babelrc: false, configFile: false });
  return `define("${name}", function (module, exports) {\n${code}\n});`;
});
const loader = `
  var modules = {};
  function require(name) { return modules[name].exports; }
  function define(name, run) { run((modules[name] = { exports: {} }), modules[name].exports); }
`;
writeFileSync("bundle.js", [loader, ...defined].join("\n"));
