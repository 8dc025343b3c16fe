import * as z from 'zod';
import { groupBy } from '../../group-by';
import { isForStaff, type Call } from '../call';
import { callsBySubject, type CallName, type Subject } from '../contract';
import { FILE_TYPES } from '../file';
import { COMMON_REFUSALS, type Refusal } from '../refusals';
import { splitCallName } from '../request';
import { bodyNoteOf, descriptionOf, refusalList, refusalsOf } from './call-notes';
import { exampleAnswer, exampleInput } from './examples/examples';
import { jsonSchemaOf, type JsonSchema } from './json-schemas';
import { SUBJECTS } from './subjects';

type Components = Record<string, JsonSchema>;
type Content = Record<string, { schema?: JsonSchema; example?: unknown }>;

export interface Parameter {
  name: string;
  in: 'path' | 'query' | 'header';
  required?: boolean;
  description?: string;
  schema: JsonSchema;
  example?: unknown;
}

export interface Operation {
  operationId: string;
  tags: [Subject];
  summary: string;
  description: string;
  'x-permission'?: string;
  security: object[];
  parameters: Parameter[];
  requestBody?: { description?: string; required?: boolean; content: Content };
  responses: Record<string, { description: string; headers?: object; content?: Content }>;
}

export type OpenApiDocument = {
  openapi: string;
  info: { title: string; version: string; description: string };
  servers: [{ url: string }];
  tags: { name: string; 'x-displayName': string; description: string }[];
  paths: Record<string, Record<string, Operation>>;
  components: { schemas: Components; securitySchemes: object };
};

const INTRODUCTION = [
  'Amounts are rupees, taxes included. Times are ISO 8601 in UTC. A day is `2026-12-31`, in India.',
  'Sign in with `POST /api/login`, and send the token as `Authorization: Bearer TOKEN`.',
  'The examples use `$TOKEN` for it, `$KEY` for an idempotency key, and `$SIGNED` for a webhook’s proof. ' +
    'Many example answers show only the shape, and long lists are cut.',
  'A refusal has the shape `Failure`. Each call lists its own refusals, and any call may give these:',
  refusalList(Object.keys(COMMON_REFUSALS) as Refusal[]),
].join('\n\n');

const FAILURE = z.looseObject({
  success: z.literal(false),
  code: z.string().describe('For your program to test.'),
  error: z.string().describe('The same as `message`.'),
  message: z.string().describe('A sentence to show.'),
  fields: z.record(z.string(), z.string()).optional().describe('A sentence for each faulty field.'),
  details: z.unknown().optional(),
});

const LANGUAGE: Parameter = {
  name: 'lang',
  in: 'query',
  description: 'With `ta`, the texts are in Tamil.',
  schema: { enum: ['en', 'ta'] },
};

function json(schema: JsonSchema, example?: unknown): Content {
  return { 'application/json': { schema, example } };
}

function headersOf({ headers = {} }: Call): Parameter[] {
  return Object.entries(headers).map(([name, description]) => ({
    name,
    in: 'header',
    description,
    schema: { type: 'string' },
  }));
}

/** An example that holds a file is a form's, and names the file. */
function bodyOf(call: Call, schema: JsonSchema, sent: [string, unknown][]): Operation['requestBody'] {
  const description = bodyNoteOf(call);
  if (call.takesSignedBody) return { description, required: true, content: json({ type: 'object' }) };
  const example = Object.fromEntries(
    sent.map(([name, value]) => [name, value instanceof File ? `@${value.name}` : value]),
  );
  if (call.takesForm) return { content: { 'application/x-www-form-urlencoded': { schema, example } } };
  if (schema.properties && Object.keys(schema.properties).length === 0) return undefined;
  const hasFile = sent.some(([, value]) => value instanceof File);
  const takesJson = !call.takesCatalogue || call.takesRecipients;
  const form = (call.takesPictures || call.takesOnePicture || call.takesCatalogue) && {
    'multipart/form-data': { schema, example: hasFile ? example : undefined },
  };
  return {
    description,
    required: Boolean(schema.required?.length || schema.anyOf),
    content: { ...(takesJson && json(schema, hasFile ? undefined : example)), ...form },
  };
}

/** A call has one input. Here it is parted into the path, and the query or the body. */
function requestOf(name: CallName, call: Call): Pick<Operation, 'parameters' | 'requestBody'> {
  const { method, path } = splitCallName(name);
  const input = jsonSchemaOf(call.input);
  const { properties = {}, required = [], ...rest } = input;
  const example = exampleInput(name, input);
  const inPath = [...path.matchAll(/:(\w+)/g)].map(([, field = '']) => field);
  const others = Object.keys(properties).filter((field) => !inPath.includes(field));
  const parameterOf = (field: string): Parameter => {
    const { description, ...schema } = properties[field] as JsonSchema;
    const place = inPath.includes(field) ? 'path' : 'query';
    return {
      name: field,
      in: place,
      required: place === 'path' || required.includes(field),
      description,
      schema,
      example: example[field],
    };
  };
  const parameters = [
    ...[...inPath, ...(method === 'GET' ? others : [])].map(parameterOf),
    ...headersOf(call),
    ...(isForStaff(call) ? [] : [LANGUAGE]),
  ];
  if (method === 'GET') return { parameters };
  const body = {
    ...rest,
    properties: Object.fromEntries(others.map((field) => [field, properties[field] as JsonSchema])),
    required: required.filter((field) => !inPath.includes(field)),
  };
  const sent = Object.entries(example).filter(([field]) => !inPath.includes(field));
  return { parameters, requestBody: bodyOf(call, body, sent) };
}

function successOf(name: CallName, call: Call, components: Components): Operation['responses'][string] {
  if (call.status === 303)
    return { description: 'Leads to a page.', headers: { Location: { schema: { type: 'string' } } } };
  if (call.givesText)
    return { description: 'Plain text.', content: { 'text/plain': { schema: { type: 'string' } } } };
  if (call.givesFile) {
    const content = Object.fromEntries(Object.values(FILE_TYPES).map((type) => [type, {}]));
    return { description: 'A file. `Content-Type` says of which kind.', content };
  }
  const schema = jsonSchemaOf(
    call.outlineAnswer ? z.union([call.answer, call.outlineAnswer]) : call.answer,
    components,
  );
  return { description: 'Success.', content: json(schema, exampleAnswer(name, schema, components)) };
}

function operationOf(name: CallName, call: Call, subject: Subject, components: Components): Operation {
  const { method, path } = splitCallName(name);
  const words = path.replaceAll(':', 'by-').split(/\W+/).slice(2);
  const content = json({ $ref: '#/components/schemas/Failure' });
  const refusals = [...groupBy(refusalsOf(call), (refusal) => refusal.slice(0, 3))].map(([status, own]) => [
    status,
    { description: refusalList(own), content },
  ]);
  return {
    operationId:
      method.toLowerCase() + words.map((word) => word.replace(/^./, (first) => first.toUpperCase())).join(''),
    tags: [subject],
    summary: call.summary,
    description: descriptionOf(call),
    'x-permission': call.permission,
    security: call.access === 'anyone' ? [] : [{ token: [] }],
    ...requestOf(name, call),
    responses: {
      [call.status ?? 200]: successOf(name, call, components),
      ...Object.fromEntries(refusals),
      default: { description: 'A refusal that any call may give.', content },
    },
  };
}

/** The contract as an OpenAPI 3.1 document. It awaits `pause` after each call, so that a shop can go on serving. */
export async function openApiDocument(
  shop: { version: string; publicUrl: string; demo: boolean },
  pause?: () => Promise<void>,
): Promise<OpenApiDocument> {
  const schemas: Components = {};
  schemas.Failure = jsonSchemaOf(FAILURE, schemas);
  const paths: OpenApiDocument['paths'] = {};
  const tags: OpenApiDocument['tags'] = [];
  for (const subject of Object.keys(callsBySubject) as Subject[]) {
    const [title, ...paragraphs] = SUBJECTS[subject];
    tags.push({ name: subject, 'x-displayName': title, description: paragraphs.join('\n\n') });
    for (const [name, call] of Object.entries(callsBySubject[subject]) as [CallName, Call][]) {
      if (call.demoOnly && !shop.demo) continue;
      const { method, path } = splitCallName(name);
      const methods = (paths[path.replace(/:(\w+)/g, '{$1}')] ??= {});
      methods[method.toLowerCase()] = operationOf(name, call, subject, schemas);
      await pause?.();
    }
  }
  const token = { type: 'http', scheme: 'bearer', description: 'From POST /api/login or /api/verify-otp.' };
  return {
    openapi: '3.1.0',
    info: { title: 'Porunai', version: shop.version, description: INTRODUCTION },
    servers: [{ url: shop.publicUrl }],
    tags,
    paths,
    components: { schemas, securitySchemes: { token } },
  };
}
