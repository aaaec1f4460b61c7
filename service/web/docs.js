// Starts Swagger UI on the API's document.
/* global SwaggerUIBundle */

// The service may be under a path of a proxy.
const ROOT = new URL("..", document.currentScript.src).href;
const TIME_TO_LISTEN = 3000;

/** The tour in the document's introduction needs South's token, so a new game authorizes with it. */
function takeSouthsToken(response) {
  const token = response.status === 201 && response.body?.tokens?.south;
  if (token) page.preauthorizeApiKey("token", token);
  return response;
}

/** Any token can be typed in as `access_token`, and a URL is no place for most of them. */
function moveTokenToHeader(request) {
  const url = new URL(request.url, location);
  const token = url.searchParams.get("access_token");
  if (token === null) return request;
  url.searchParams.delete("access_token");
  request.headers.Authorization ??= `Bearer ${token}`;
  return Object.assign(request, { url: url.href });
}

/** Swagger UI waits for the end of an answer, and a stream has none. It is shown the beginning. */
function cutStreamShort(request) {
  if (/\/stream(\?|$)/.test(request.url)) request.userFetch = fetchBeginning;
  return request;
}

async function fetchBeginning(url, options) {
  const response = await fetch(url, options);
  const reader = response.body.getReader();
  const chunks = [];
  setTimeout(() => reader.cancel(), TIME_TO_LISTEN);
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    chunks.push(read.value);
  }
  return new Response(new Blob(chunks), response);
}

/** Unless a proxy tells its path, the document's server is `/`, which may not be our root. */
function sendToOurRoot(request) {
  const path = request.url.slice(location.origin.length + 1);
  const isOperation = request.url.startsWith(`${location.origin}/`) && !request.loadSpec;
  return Object.assign(
    request,
    isOperation && !request.url.startsWith(ROOT) && { url: ROOT + path },
  );
}

const page = SwaggerUIBundle({
  url: `${ROOT}openapi.json`,
  dom_id: "#docs",
  deepLinking: true,
  validatorUrl: null,
  requestInterceptor: (request) => cutStreamShort(moveTokenToHeader(sendToOurRoot(request))),
  responseInterceptor: takeSouthsToken,
});
