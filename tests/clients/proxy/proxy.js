// Compresses what the server at the given URL answers, as webpack-dev-server does. Prints its port.
import { createServer, get } from "node:http";
import compression from "compression";

const compress = compression({ threshold: 0 });
const proxy = createServer((request, response) =>
  compress(request, response, () =>
    get(process.argv[2] + request.url, { headers: request.headers }, (answer) => {
      response.writeHead(answer.statusCode, answer.headers);
      answer.pipe(response);
    }),
  ),
);
proxy.listen(0, "127.0.0.1", () => console.log(String(proxy.address().port)));
