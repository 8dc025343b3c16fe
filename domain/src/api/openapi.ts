import * as z from 'zod';
import { rolesWith } from '../staff/roles';
import { isForStaff, type Access, type Call } from './call';
import { contract } from './contract';
import { FILE_TYPES } from './file';
import { jsonSchemaOf, type JsonSchema } from './json-schemas';
import { splitCallName } from './request';

type Components = Record<string, JsonSchema>;

const WHO: Record<Access, string> = {
  signedInOrGuest: 'For anyone who is signed in. While the setting guestCheckout is on, it needs no token.',
  anyone: 'For anyone.',
  buyer: 'For whoever is signed in, or with the token of the order’s private link.',
  signedIn: 'For whoever is signed in.',
  editor: 'For staff, or a user of the CMS with its token.',
  staff: 'For staff.',
};

const FAILURE = z.looseObject({
  success: z.literal(false),
  code: z.string(),
  error: z.string(),
  message: z.string(),
  fields: z.record(z.string(), z.string()).optional(),
  details: z.unknown().optional(),
});

const LANGUAGE = {
  name: 'lang',
  in: 'query',
  description: 'With ta, the texts are in Tamil.',
  schema: { enum: ['en', 'ta'] },
};

function json(schema: JsonSchema): object {
  return { 'application/json': { schema } };
}

function headersOf({ headers = {} }: Call): object[] {
  return Object.entries(headers).map(([name, description]) => ({
    name,
    in: 'header',
    description,
    schema: { type: 'string' },
  }));
}

function bodyOf(call: Call, schema: JsonSchema): object | undefined {
  if (call.takesSignedBody) return { required: true, content: json({ type: 'object' }) };
  if (call.takesForm) return { content: { 'application/x-www-form-urlencoded': { schema } } };
  if (schema.properties && Object.keys(schema.properties).length === 0) return undefined;
  const form = (call.takesPictures || call.takesOnePicture || call.takesCatalogue) && {
    'multipart/form-data': { schema },
  };
  return {
    required: Boolean(schema.required?.length || schema.anyOf),
    content: { ...(!call.takesCatalogue && json(schema)), ...form },
  };
}

/** A call has one input. Here it is parted into the path, and the query or the body. */
function requestOf(call: Call, method: string, path: string): object {
  const { properties = {}, required = [], ...rest } = jsonSchemaOf(call.input);
  const inPath = [...path.matchAll(/:(\w+)/g)].map(([, name = '']) => name);
  const others = Object.entries(properties).filter(([name]) => !inPath.includes(name));
  const inQuery = method === 'GET' ? others : [];
  const parameters = [
    ...inPath.map((name) => ({ name, in: 'path', required: true, schema: { type: 'string' } })),
    ...inQuery.map(([name, schema]) => ({ name, in: 'query', required: required.includes(name), schema })),
    ...headersOf(call),
    ...(isForStaff(call) ? [] : [LANGUAGE]),
  ];
  const body = {
    ...rest,
    properties: Object.fromEntries(others),
    required: required.filter((name) => !inPath.includes(name)),
  };
  return { parameters, ...(method !== 'GET' && { requestBody: bodyOf(call, body) }) };
}

function successOf(call: Call, components: Components): object {
  if (call.status === 303)
    return { description: 'Leads to a page', headers: { Location: { schema: { type: 'string' } } } };
  if (call.givesText)
    return { description: 'Success', content: { 'text/plain': { schema: { type: 'string' } } } };
  const answer = call.outlineAnswer ? z.union([call.answer, call.outlineAnswer]) : call.answer;
  if (!call.givesFile) return { description: 'Success', content: json(jsonSchemaOf(answer, components)) };
  const content = Object.fromEntries(Object.values(FILE_TYPES).map((type) => [type, {}]));
  return { description: 'A file. Content-Type says of which kind', content };
}

function permissionNoteOf(call: Call): string | undefined {
  if (!call.permission) return undefined;
  const needs = isForStaff(call) ? 'It needs' : 'Other people’s orders need';
  return `${needs} the permission ${call.permission}: ${['admin', ...rolesWith(call.permission)].join(', ')}.`;
}

function operationOf(name: string, call: Call, components: Components): object {
  const { method, path } = splitCallName(name);
  const words = path.replaceAll(':', 'by-').split(/\W+/).slice(2);
  const notes = [
    WHO[call.access],
    permissionNoteOf(call),
    call.bare && 'Also served without /api.',
    call.demoOnly && 'Only a demo has it.',
  ];
  return {
    operationId:
      method.toLowerCase() + words.map((word) => word.replace(/^./, (first) => first.toUpperCase())).join(''),
    tags: [path.split('/')[2]],
    summary: call.summary,
    description: [notes.filter(Boolean).join(' '), call.description].filter(Boolean).join('\n\n'),
    'x-permission': call.permission,
    security: call.access === 'anyone' ? [] : [{ token: [] }],
    ...requestOf(call, method, path),
    responses: {
      [call.status ?? 200]: successOf(call, components),
      default: {
        description: 'A refusal or a failure',
        content: json({ $ref: '#/components/schemas/Failure' }),
      },
    },
  };
}

/** The contract as an OpenAPI 3.1 document. */
export function openApiDocument(shop: { version: string; publicUrl: string; demo: boolean }): {
  openapi: string;
  [part: string]: unknown;
} {
  const schemas: Components = {};
  schemas.Failure = jsonSchemaOf(FAILURE, schemas);
  const paths: Record<string, Record<string, object>> = {};
  for (const [name, call] of Object.entries<Call>(contract)) {
    if (call.demoOnly && !shop.demo) continue;
    const { method, path } = splitCallName(name);
    (paths[path.replace(/:(\w+)/g, '{$1}')] ??= {})[method.toLowerCase()] = operationOf(name, call, schemas);
  }
  const token = { type: 'http', scheme: 'bearer', description: 'From POST /api/login or /api/verify-otp.' };
  return {
    openapi: '3.1.0',
    info: {
      title: 'Porunai',
      version: shop.version,
      description: 'Amounts are rupees, taxes included. Times are ISO 8601 in UTC.',
    },
    servers: [{ url: shop.publicUrl }],
    paths,
    components: { schemas, securitySchemes: { token } },
  };
}
