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
  for (const [name, values] of parts)
    fields.push([name, await (values.length > 1 ? Promise.all(values) : values[0])]);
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
    let bytesInAll = 0;
    const fieldOf = (name = ''): string => name.replace(/\[\]$/, '');
    const add = (field: string, value: Part): void => {
      parts.set(field, [...(parts.get(field) ?? []), value]);
    };
    const stop = (refusal: ApiError): void => {
      // The rest is thrown away as it comes, so that the client can finish sending and read the refusal.
      ctx.req.unpipe(parser).resume();
      reject(refusal);
    };

    parser.on('field', (name, value, { valueTruncated }) =>
      valueTruncated
        ? stop(tooLarge(formatMessage('request.tooLarge', { limit: `${FIELD_KB} kB` })))
        : add(fieldOf(name), value),
    );
    parser.on('file', (name, stream, { filename = '' }) => {
      const field = fieldOf(name);
      const chunks: Buffer[] = [];
      let bytes = 0;
      stream.on('data', (chunk: Buffer) => {
        const bytesInField = (bytesByField.get(field) ?? 0) + chunk.length;
        bytesByField.set(field, bytesInField);
        bytes += chunk.length;
        const excess = limits.excess({ field, name: filename, bytes, bytesInField });
        bytesInAll += chunk.length;
        if (excess) stop(tooLarge(excess));
        else if (bytesInAll > MAX_MB * MB)
          stop(tooLarge(formatMessage('request.tooLarge', { limit: `${MAX_MB} MB` })));
        else chunks.push(chunk);
      });
      stream.on('error', () => stop(notAForm()));
      // A browser sends a nameless, empty file for an input where nothing was chosen.
      stream.on(
        'end',
        () => (filename || chunks.length > 0) && add(field, files.keep(chunks.splice(0), filename)),
      );
    });
    parser.on('filesLimit', () =>
      stop(tooLarge(formatMessage('request.tooManyFiles', { limit: limits.files }))),
    );
    parser.on('fieldsLimit', () =>
      stop(tooLarge(formatMessage('request.tooLarge', { limit: `${fields} fields` }))),
    );
    parser.on('error', () => stop(notAForm()));
    parser.on('close', () => resolve(formOf(parts)));
    ctx.req.on('error', () => stop(notAForm())).pipe(parser);
  });
}
