// Stands in for the native half of React Native, which gives Hermes timers and XMLHttpRequest.
// phone.mjs does the work. We print what we ask of it, and it calls `receive` with each outcome.
/* global print */

const callbacks = new Map();
const immediates = [];
let lastId = 0;

function ask(what, details, callback) {
  callbacks.set(++lastId, callback);
  print(`native ${JSON.stringify({ what, id: lastId, ...details })}`);
  return lastId;
}

function cancel(id) {
  if (callbacks.delete(id)) print(`native ${JSON.stringify({ what: "cancel", id })}`);
}

class XMLHttpRequest {
  #request = { headers: {} };
  #id;

  open(method, url) {
    Object.assign(this.#request, { method, url });
  }

  setRequestHeader(name, value) {
    this.#request.headers[name] = value;
  }

  /** As in React Native's `fetch`, nothing of an answer is seen until all of it has come. */
  send(body) {
    this.#id = ask("request", { ...this.#request, body }, (answer) => {
      if (!answer) return this.onerror();
      Object.assign(this, answer, { getAllResponseHeaders: () => answer.headers, readyState: 4 });
      this.onreadystatechange?.();
      this.onload();
    });
  }

  abort() {
    cancel(this.#id);
    this.onabort();
  }
}

const log = (...words) => ask("log", { text: words.join(" ") });

Object.assign(globalThis, {
  XMLHttpRequest,
  console: { log, warn: log, error: log, assert: (isSo, ...words) => isSo || log(...words) },
  setTimeout: (callback, time) => ask("timer", { time }, callback),
  clearTimeout: cancel,
  setImmediate: (callback) => immediates.push(callback), // Hermes's promises run on this.
  finish: (result) => ask("finish", { result }),
  receive(id, outcome) {
    const callback = callbacks.get(id);
    callbacks.delete(id);
    callback?.(outcome);
    while (immediates.length) immediates.shift()();
  },
});
