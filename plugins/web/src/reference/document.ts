import { setImmediate } from 'node:timers/promises';
import type * as OpenApi from '@porunai/domain/api/reference/openapi';
import { environment } from '@porunai/kit/config/environment';

let made: Promise<OpenApi.OpenApiDocument> | undefined;

function make(): Promise<OpenApi.OpenApiDocument> {
  // oxlint-disable-next-line typescript/no-require-imports -- loaded only now
  const { openApiDocument }: typeof OpenApi = require('@porunai/domain/api/reference/openapi');
  // oxlint-disable-next-line typescript/no-require-imports -- the manifest is outside the compiled source
  const version: string = require('@porunai/kit/package.json').version;
  const { publicUrl, demo } = environment();
  return openApiDocument({ version, publicUrl, demo }, () => setImmediate());
}

/** Loaded and made once, when it is first asked for. Most shops never are. */
export function apiDocument(): Promise<OpenApi.OpenApiDocument> {
  return (made ??= make());
}
