// The tour in the document's introduction needs South's token, so a new game authorizes with it.
function takeSouthsToken(response) {
  const token = response.status === 201 && response.body?.tokens?.south;
  if (token) page.preauthorizeApiKey("token", token);
  return response;
}

const page = SwaggerUIBundle({
  url: "/openapi.json",
  dom_id: "#docs",
  deepLinking: true,
  validatorUrl: null,
  responseInterceptor: takeSouthsToken,
});
