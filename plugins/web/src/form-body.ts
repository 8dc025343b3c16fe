import { MAX_PICTURE_BYTES, MAX_PICTURES } from '@porunai/domain/picture-limits';
import { say } from '@porunai/domain/sentences';
import { Refusal } from '@porunai/kit/refusal';
import busboy from 'busboy';
import type { Context } from 'koa';

const FIELD_KB = 500;
const MAX_FIELDS = 100;

function notAForm(): Refusal {
  return new Refusal(400, 'INVALID', say('request.notForm'));
}

function tooLarge(message: string): Refusal {
  return new Refusal(413, 'TOO_LARGE', message);
}

function parserFor(ctx: Context): busboy.Busboy {
  try {
    return busboy({
      headers: ctx.req.headers,
      defParamCharset: 'utf8',
      // The parser counts reaching a file's limit as passing it.
      limits: {
        fileSize: MAX_PICTURE_BYTES + 1,
        files: MAX_PICTURES,
        fieldSize: FIELD_KB * 1024,
        fields: MAX_FIELDS,
      },
    });
  } catch {
    throw notAForm();
  }
}

/**
 * A multipart form as an object of texts and Files; a name that is repeated gives a list. Files stay in memory,
 * so there is nothing to clear up. A limit is refused as soon as it is passed.
 */
export function readFormBody(ctx: Context): Promise<object> {
  return new Promise((resolve, reject) => {
    const parser = parserFor(ctx);
    const parts = new Map<string, (string | File)[]>();
    const add = (field: string, value: string | File): void => {
      const name = field.replace(/\[\]$/, '');
      parts.set(name, [...(parts.get(name) ?? []), value]);
    };
    const stop = (refusal: Refusal): void => {
      // The rest is thrown away as it comes, so that the client can finish sending and read the refusal.
      ctx.req.unpipe(parser).resume();
      reject(refusal);
    };

    parser.on('field', (name, value, { valueTruncated }) =>
      valueTruncated
        ? stop(tooLarge(say('request.tooLarge', { limit: `${FIELD_KB} kB` })))
        : add(name ?? '', value),
    );
    parser.on('file', (name, stream, { filename = '' }) => {
      const chunks: Buffer[] = [];
      stream.on('data', (chunk: Buffer) => chunks.push(chunk));
      stream.on('limit', () => stop(tooLarge(say('picture.tooLarge', { name: filename }))));
      stream.on('error', () => stop(notAForm()));
      // A browser sends a nameless, empty file for an input where nothing was chosen.
      stream.on('end', () => (filename || chunks.length > 0) && add(name ?? '', new File(chunks, filename)));
    });
    parser.on('filesLimit', () => stop(tooLarge(say('request.tooManyFiles', { limit: MAX_PICTURES }))));
    parser.on('fieldsLimit', () =>
      stop(tooLarge(say('request.tooLarge', { limit: `${MAX_FIELDS} fields` }))),
    );
    parser.on('error', () => stop(notAForm()));
    parser.on('close', () =>
      resolve(
        Object.fromEntries(
          [...parts].map(([name, values]) => [name, values.length > 1 ? values : values[0]]),
        ),
      ),
    );
    ctx.req.on('error', () => stop(notAForm())).pipe(parser);
  });
}
