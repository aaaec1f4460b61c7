// Writes the client's declarations: node declarations.mjs [DOCUMENT [OUTPUT]]
//
// They are the API's types, then routes.d.ts, then what TypeScript makes of client.js's comments.
// It fails if client.js does not fit the API's document.
import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import openapiTS, { astToString } from "openapi-typescript";
import { format } from "prettier";
import ts from "typescript";
import { parse } from "yaml";

const beside = (path) => fileURLToPath(new URL(path, import.meta.url));
const [CLIENT, DECLARATIONS] = ["js", "d.ts"].map((end) =>
  beside(`../../service/web/client.${end}`),
);
const [documentPath = beside("../../openapi.yaml"), output = DECLARATIONS] = process.argv.slice(2);
const document = parse(readFileSync(documentPath, "utf8"));

const oneOf = (values) => [...values].map((value) => JSON.stringify(value)).join(" | ");
const named = (name) => ts.factory.createTypeReferenceNode(name);

// The document describes cards by patterns, which TypeScript lacks. A pattern for cards gets each of
// these types whose sample it accepts.
const SAMPLES = { Card: "TH", CardAsTyped: "10♥", Rank: "T", '"stock"': "stock" };
const CARDS = `
  export type Rank = ${oneOf("A23456789TJQK")};
  export type Suit = ${oneOf("SHDC")};
  export type Card = \`\${Rank}\${Suit}\`;
  /** A request may also name a card as people write it. */
  export type CardAsTyped = \`\${Rank | Lowercase<Rank> | "10"}\${Suit | Lowercase<Suit> | ${oneOf("♠♥♦♣")}}\`;
`;

function refined({ pattern, type }, { path }) {
  if (path.endsWith("/Problem/code")) return named("ErrorCode");
  const accepts = (text) => new RegExp(pattern).test(text);
  if (!pattern || !accepts("TH") || accepts("XX")) return undefined;
  const names = Object.keys(SAMPLES).filter((name) => accepts(SAMPLES[name]));
  return ts.factory.createUnionTypeNode(
    [...names, ...(type.includes("null") ? ["null"] : [])].map(named),
  );
}

async function schemas() {
  const { openapi, info, components } = document;
  const nodes = await openapiTS(
    { openapi, info, components: { schemas: components.schemas } },
    { transform: refined, defaultNonNullable: false },
  );
  const { members } = nodes.find((node) => node.name?.text === "components");
  const body = astToString(members.find(({ name }) => name.text === "schemas").type);
  return `export interface Schemas ${body.replaceAll('components["schemas"]', "Schemas")}`;
}

function typeOf({ $ref, type }) {
  if ($ref) return `Schemas["${$ref.split("/").pop()}"]`;
  return { integer: "`${number}`", string: "string" }[type] ?? "unknown";
}

const typeIn = (content, otherwise) =>
  content ? typeOf(Object.values(content)[0].schema) : otherwise;

function route(template, method, { parameters = [], requestBody, responses }) {
  const [, { content }] = Object.entries(responses).find(([status]) => status.startsWith("2"));
  if (content?.["text/event-stream"]) return ""; // A call waits for an end, and a stream has none.
  const path = template.split("/").map((segment) => {
    const parameter = parameters.find(({ name }) => segment === `{${name}}`);
    return parameter ? typeOf(parameter.schema) : `"${segment}"`;
  });
  const [body, answer] = [typeIn(requestBody?.content, "undefined"), typeIn(content, "null")];
  return `| { method: "${method.toUpperCase()}"; path: [${path}]; body: ${body}; answer: ${answer} }`;
}

const routes = Object.entries(document.paths).flatMap(([template, methods]) =>
  Object.entries(methods)
    .filter(([method]) => method !== "parameters")
    .map(([method, operation]) => route(template, method, operation)),
);

/** Checks client.js against the API's types, which it imports by its own name, and declares it. */
function classes(apiTypes) {
  const options = {
    ...{ strict: true, allowJs: true, checkJs: true, skipDefaultLibCheck: true, types: [] },
    ...{ declaration: true, emitDeclarationOnly: true, outDir: "unused" },
    ...{ target: ts.ScriptTarget.ES2022, module: ts.ModuleKind.NodeNext },
  };
  const host = ts.createCompilerHost(options);
  const { readFile, fileExists } = host;
  host.fileExists = (path) => path === DECLARATIONS || fileExists(path);
  host.readFile = (path) => (path === DECLARATIONS ? apiTypes : readFile(path));
  const program = ts.createProgram([CLIENT], options, host);
  const faults = ts.getPreEmitDiagnostics(program);
  if (faults.length) throw new Error(ts.formatDiagnostics(faults, host));
  let emitted;
  program.emit(undefined, (_, text) => (emitted = text));
  return publicPartOf(emitted);
}

/** Leaves out the import of the API's types, and all that is private or is marked `@internal`. */
function publicPartOf(emitted) {
  const source = readFileSync(CLIENT, "utf8");
  const internal = [...source.matchAll(/@internal\s+\* @typedef .*\} (\w+)/g)].map(
    ([, name]) => name,
  );
  const { statements } = ts.createSourceFile("client.d.ts", emitted, ts.ScriptTarget.Latest, true);
  return statements
    .filter((each) => each.getText().startsWith("export") && !internal.includes(each.name?.text))
    .map((each) => each.getFullText())
    .join("")
    .replaceAll('import("./client.js").', "")
    .replaceAll("#private;", "")
    .replace(/\/\*\*\s+\* @internal[^;]+;/g, "private constructor();");
}

const apiTypes = [
  "// `make openapi` writes this file, from openapi.yaml and client.js. Do not edit it.\n",
  CARDS,
  "/** Later releases may add codes. */",
  `export type ErrorCode = ${oneOf([...Object.keys(document.components.examples), "not_the_referee"])};\n`,
  await schemas(),
  `export type Routes = ${routes.join("\n")};\n`,
  readFileSync(beside("routes.d.ts"), "utf8").replace(/^(\/\/.*\n)+/, ""),
].join("\n");
const text = apiTypes + classes(apiTypes);
writeFileSync(output, await format(text, { parser: "typescript", printWidth: 100 }));
