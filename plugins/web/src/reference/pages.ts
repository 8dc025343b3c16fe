import type { OpenApiDocument, Operation, Parameter } from '@porunai/domain/api/reference/openapi';
import { xmlText } from '@porunai/kit/documents/xml';
import { curlFor } from './curl';
import { field, shapeOf } from './fields';
import { code, inline, prose, type Links } from './prose';
import { STYLES } from './styles';

const ROOT = '/api/docs';
const SHAPES = {
  name: 'shapes',
  title: 'Shapes',
  about: 'What many answers share, such as an order or a product.',
};
const PLACES: Record<Parameter['in'], string> = {
  path: 'In the path',
  query: 'In the query',
  header: 'Headers',
};

type Call = Operation & { method: string; path: string; name: string };

function callsIn({ paths }: OpenApiDocument): Call[] {
  return Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([verb, operation]) => {
      const method = verb.toUpperCase();
      return { ...operation, method, path, name: `${method} ${path}` };
    }),
  );
}

function linksIn(document: OpenApiDocument): Links {
  return new Map([
    ...callsIn(document).map(
      ({ name, tags, operationId }) => [name, `${ROOT}/${tags[0]}#${operationId}`] as const,
    ),
    ...Object.keys(document.components.schemas).map(
      (name) => [name, `${ROOT}/${SHAPES.name}#${name}`] as const,
    ),
  ]);
}

function linkList(entries: [address: string | undefined, title: string, below: string][]): string {
  const items = entries.map(
    ([address, title, below]) => `<li><a href="${address}">${xmlText(title)}</a>${below}</li>`,
  );
  return `<ul class="links">${items.join('')}</ul>`;
}

function callList(calls: Call[], links: Links): string {
  return linkList(calls.map(({ name, summary }) => [links.get(name), summary, code(name)]));
}

function titled(title: string, html: string): string {
  return html && `<h3>${title}</h3>${html}`;
}

function requestOf({ parameters, requestBody }: Call, links: Links): string {
  const places = Object.entries(PLACES).map(([place, title]) => {
    const rows = parameters
      .filter((one) => one.in === place)
      .map(({ name, schema, description, required = false }) =>
        field(name, { ...schema, description }, required, 'request', links),
      );
    return titled(title, rows.length > 0 ? `<ul class="fields">${rows.join('')}</ul>` : '');
  });
  const schema = Object.values(requestBody?.content ?? {})[0]?.schema;
  const fields = schema?.properties ? shapeOf(schema, 'request', links) : '';
  return places.join('') + titled('Body', prose(requestBody?.description, links) + fields);
}

function callSection(call: Call, origin: string, links: Links): string {
  const responses = Object.entries(call.responses).filter(([status]) => status !== 'default');
  const [status, success] = responses[0] ?? [];
  const { schema, example } =
    (success?.content?.['application/pdf'] ? {} : success?.content?.['application/json']) ?? {};
  const refusals = responses.slice(1).map(([, { description }]) => description);
  const facts = [
    requestOf(call, links),
    titled(
      `Answer: ${status}`,
      schema ? shapeOf(schema, 'answer', links) : prose(success?.description, links),
    ),
    titled('Refusals', prose(refusals.join('\n') || undefined, links)),
  ];
  const answer = example === undefined ? '' : xmlText(JSON.stringify(example, null, 2));
  // A long answer would push the next call far down.
  const isShort = answer.split('\n').length <= 20;
  const examples = [
    titled('Example', `<pre>${xmlText(curlFor(origin, call.method, call.path, call))}</pre>`),
    answer &&
      `<details${isShort ? ' open' : ''}><summary>Example answer</summary><pre>${answer}</pre></details>`,
  ];
  return (
    `<section id="${call.operationId}"><h2><a href="#${call.operationId}">${xmlText(call.summary)}</a></h2>` +
    `<code class="route">${xmlText(call.name)}</code>${prose(call.description, links)}` +
    `<div class="call"><div>${facts.join('')}</div><div>${examples.join('')}</div></div></section>`
  );
}

function indexOf(document: OpenApiDocument, links: Links): string {
  const calls = callsIn(document);
  const subjects = [
    ...document.tags.map((tag) => ({
      name: tag.name,
      title: tag['x-displayName'],
      about: tag.description.split('\n')[0],
    })),
    SHAPES,
  ];
  const everyCall = document.tags.map((tag) =>
    titled(
      xmlText(tag['x-displayName']),
      callList(
        calls.filter(({ tags }) => tags[0] === tag.name),
        links,
      ),
    ),
  );
  return [
    linkList(
      subjects.map(({ name, title, about = '' }) => [
        `${ROOT}/${name}`,
        title,
        `<small>${inline(about, links)}</small>`,
      ]),
    ),
    `<section><h2>For every call</h2>${prose(document.info.description, links)}</section>`,
    `<section><h2>All ${calls.length} calls</h2>${everyCall.join('')}</section>`,
  ].join('');
}

function shapesOf({ components }: OpenApiDocument, links: Links): string {
  const shapes = Object.entries(components.schemas);
  const sections = shapes.map(
    ([name, schema]) => `<section id="${name}"><h2>${name}</h2>${shapeOf(schema, 'answer', links)}</section>`,
  );
  return (
    prose(SHAPES.about, links) + linkList(shapes.map(([name]) => [`#${name}`, name, ''])) + sections.join('')
  );
}

function page({ info }: OpenApiDocument, title: string, main: string): string {
  const name = xmlText(`${info.title} ${info.version} API`);
  return (
    '<!doctype html><html lang="en"><head><meta charset="utf-8">' +
    '<meta name="viewport" content="width=device-width, initial-scale=1"><meta name="robots" content="noindex">' +
    `<title>${xmlText(title)} – ${name}</title><link rel="icon" href="/icon"><style>${STYLES}</style></head><body>` +
    `<header><a href="${ROOT}">${name}</a><a href="/api/openapi.json">OpenAPI</a></header>` +
    `<main><h1>${xmlText(title)}</h1>${main}</main></body></html>`
  );
}

/** The page of a subject or of the shapes, or with no name the index. */
export function referencePage(document: OpenApiDocument, name: string): string | undefined {
  const links = linksIn(document);
  if (!name) return page(document, 'API reference', indexOf(document, links));
  if (name === SHAPES.name) return page(document, SHAPES.title, shapesOf(document, links));
  const tag = document.tags.find((one) => one.name === name);
  if (!tag) return undefined;
  const calls = callsIn(document).filter(({ tags }) => tags[0] === name);
  const sections = calls.map((call) => callSection(call, document.servers[0].url, links));
  return page(
    document,
    tag['x-displayName'],
    prose(tag.description, links) + callList(calls, links) + sections.join(''),
  );
}
