// Runs bundle.js in Hermes, and prints what the app finishes with: node phone.mjs ARGUMENTS_AS_JSON
import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";

const folder = { linux: "linux64-bin", darwin: "osx-bin" }[process.platform];
const hermes = spawn(`node_modules/hermes-engine-cli/${folder}/hermes`, ["-w"], {
  stdio: ["pipe", "pipe", "inherit"],
});
const evaluate = (code) => hermes.stdin.write(`void (0, eval)(${JSON.stringify(code)});\n`);
const answer = (id, outcome) => evaluate(`receive(${id}, ${JSON.stringify(outcome)})`);
const cancellers = new Map();

const services = {
  timer({ id, time }) {
    const timer = setTimeout(() => answer(id), time);
    cancellers.set(id, () => clearTimeout(timer));
  },
  async request({ id, url, ...request }) {
    const cutOff = new AbortController();
    cancellers.set(id, () => cutOff.abort());
    try {
      const reply = await fetch(url, { ...request, signal: cutOff.signal });
      const headers = [...reply.headers].map((header) => header.join(": ")).join("\r\n");
      answer(id, { status: reply.status, headers, responseText: await reply.text() });
    } catch {
      answer(id, null);
    }
  },
  cancel: ({ id }) => cancellers.get(id)?.(),
  log: ({ text }) => console.error(text),
  finish({ result }) {
    console.log(JSON.stringify(result));
    hermes.kill();
    process.exit();
  },
};

evaluate(`${readFileSync("bundle.js", "utf8")}; start(${process.argv[2]}); receive();`);
for await (const line of createInterface(hermes.stdout)) {
  const asked = /native (\{.*)/.exec(line);
  if (asked) {
    const { what, ...details } = JSON.parse(asked[1]);
    services[what](details);
  } else if (/Uncaught/.test(line)) {
    services.finish({ result: line });
  }
}
