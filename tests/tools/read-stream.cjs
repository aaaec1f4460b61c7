// Prints the data of every message that fetch-event-source hands over, until the stream closes.
globalThis.window = globalThis;
globalThis.document = { addEventListener() {}, removeEventListener() {} };
const { fetchEventSource } = require("@microsoft/fetch-event-source");

fetchEventSource(process.argv[2], {
  onopen: async () => console.log("open"),
  onmessage: ({ data }) => console.log(JSON.parse(data).seq),
});
