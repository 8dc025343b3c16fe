import type { Readable } from 'node:stream';
import { MAX_IMPORT_BYTES } from '@porunai/domain/catalogue/import-fields';
import {
  MAX_IMPORT_PICTURES,
  MAX_IMPORT_PICTURES_MB,
  MAX_PICTURE_BYTES,
  MAX_PICTURE_MB,
  MAX_PICTURES,
} from '@porunai/domain/catalogue/picture-limits';
import { formatMessage } from '@porunai/domain/i18n/messages';
import { ApiError } from '@porunai/kit/http/errors';
import busboy from 'busboy';
import type { Context } from 'koa';
import type { FormFiles } from './form-files';

const FIELD_KB = 500;
const MAX_FIELDS = 100;
/** All files together, under whatever names. */
const MAX_MB = 120;
const MB = 1024 * 1024;

type Part = string | Promise<File>;

interface FormLimits {
  files: number;
  fields?: number;
  /** Why a file is too large, given how much of it has come, and how much of all the files in its field. */
  excess(file: { field: string; name: string; bytes: number; bytesInField: number }): string | undefined;
}

export const WITH_PICTURES: FormLimits = {
  files: MAX_PICTURES,
  excess: ({ name, bytes }) =>
    bytes > MAX_PICTURE_BYTES ? formatMessage('picture.tooLarge', { name }) : undefined,
};

export const WITH_ONE_PICTURE: FormLimits = {
  files: 1,
  fields: 10,
  excess: ({ bytes }) =>
    bytes > MAX_PICTURE_BYTES
      ? formatMessage('request.tooLarge', { limit: `${MAX_PICTURE_MB} MB` })
      : undefined,
};

export const WITH_CATALOGUE: FormLimits = {
  files: MAX_IMPORT_PICTURES + 1,
  excess({ field, name, bytesInField }) {
    if (field === 'pictures')
      return bytesInField > MAX_IMPORT_PICTURES_MB * MB
        ? formatMessage('import.picturesTooLarge')
        : undefined;
    return bytesInField > MAX_IMPORT_BYTES
      ? formatMessage('import.fileTooLarge', { name, limit: MAX_IMPORT_BYTES / MB })
      : undefined;
  },
};

function notAForm(): ApiError {
  return new ApiError(400, 'INVALID', formatMessage('request.notForm'));
}

function tooLarge(message: string): ApiError {
  return new ApiError(413, 'TOO_LARGE', message);
}

function parserFor(ctx: Context, files: number, fields: number): busboy.Busboy {
  try {
    return busboy({
      headers: ctx.req.headers,
      defParamCharset: 'utf8',
      limits: { files, fieldSize: FIELD_KB * 1024, fields },
    });
  } catch {
    throw notAForm();
  }
}

async function formOf(parts: Map<string, Part[]>): Promise<object> {
  const fields = [];
  for (const [name, sent] of parts) {
    // A browser sends a nameless, empty file for an input where nothing was chosen.
    const values = (await Promise.all(sent)).filter(
      (value) => typeof value === 'string' || value.name || value.size > 0,
    );
    if (values.length > 0) fields.push([name, values.length > 1 ? values : values[0]]);
  }
  return Object.fromEntries(fields);
}

/**
 * A multipart form as an object of texts and Files; a name that is repeated gives a list.
 * A limit is refused as soon as it is passed.
 */
export function readFormBody(ctx: Context, limits: FormLimits, files: FormFiles): Promise<object> {
  return new Promise((resolve, reject) => {
    const fields = limits.fields ?? MAX_FIELDS;
    const parser = parserFor(ctx, limits.files, fields);
    const parts = new Map<string, Part[]>();
    const bytesByField = new Map<string, number>();
    const streams: Readable[] = [];
    let [bytesInAll, isStopped] = [0, false];
    const fieldOf = (name = ''): string => name.replace(/\[\]$/, '');
    const add = (field: string, value: Part): void => {
      parts.set(field, [...(parts.get(field) ?? []), value]);
    };
    const stop = (refusal: ApiError): void => {
      // The rest is thrown away as it comes, so that the client can finish sending and read the refusal.
      ctx.req.unpipe(parser).resume();
      isStopped = true;
      for (const stream of streams.splice(0)) stream.destroy();
      reject(refusal);
    };
    async function* withinLimits(stream: Readable, field: string, name: string): AsyncIterable<Buffer> {
      let bytes = 0;
      for await (const chunk of stream as AsyncIterable<Buffer>) {
        const bytesInField = (bytesByField.get(field) ?? 0) + chunk.length;
        bytesByField.set(field, bytesInField);
        bytes += chunk.length;
        bytesInAll += chunk.length;
        const excess = limits.excess({ field, name, bytes, bytesInField });
        if (excess) throw tooLarge(excess);
        if (bytesInAll > MAX_MB * MB)
          throw tooLarge(formatMessage('request.tooLarge', { limit: `${MAX_MB} MB` }));
        yield chunk;
      }
    }

    parser.on('field', (name, value, { valueTruncated }) =>
      valueTruncated
        ? stop(tooLarge(formatMessage('request.tooLarge', { limit: `${FIELD_KB} kB` })))
        : add(fieldOf(name), value),
    );
    parser.on('file', (name, stream, { filename = '' }) => {
      // Its reader is told of an error. One that comes when it has no reader must not end the process.
      stream.on('error', () => undefined);
      if (isStopped) return void stream.resume();
      streams.push(stream);
      const file = files.keep(withinLimits(stream, fieldOf(name), filename), filename);
      file.catch((error: unknown) => stop(error instanceof ApiError ? error : notAForm()));
      add(fieldOf(name), file);
    });
    parser.on('filesLimit', () =>
      stop(tooLarge(formatMessage('request.tooManyFiles', { limit: limits.files }))),
    );
    parser.on('fieldsLimit', () =>
      stop(tooLarge(formatMessage('request.tooLarge', { limit: `${fields} fields` }))),
    );
    parser.on('error', () => stop(notAForm()));
    parser.on('close', () => void formOf(parts).then(resolve, reject));
    ctx.req.on('error', () => stop(notAForm())).pipe(parser);
  });
}
