import * as z from 'zod';
import { isWholePaise, MAX_ORDER_TOTAL, toPaise, toRupees, type Paise } from '../money/paise';
import { contactNumber, isForeign, mobileNumber } from '../identity/phone';
import { isMessageKey, type MessageKey } from '../i18n/messages';
import { withPlainDigits } from './digits';
import { typedNumber } from './typed-number';

// zod would compile schemas with eval, which the pages' content security policy forbids.
if ('document' in globalThis) z.config({ jitless: true });

/** Makes a schema report a key of the message catalogue. */
export function errorKey(key: MessageKey): { error: MessageKey } {
  return { error: key };
}

/** One line of text. Control characters become spaces: no header can be split, and PostgreSQL refuses NUL. */
export function line(
  maxLength: number,
  missing: MessageKey = 'field.invalid',
): z.ZodType<string, string | number> {
  return z
    .union([z.string(), z.number()], errorKey(missing))
    .transform((typed) =>
      String(typed)
        .replace(/[\p{Cc}\p{Cs}\s]+/gu, ' ')
        .trim()
        .normalize(),
    )
    .pipe(z.string().max(maxLength, errorKey('field.tooLong')));
}

export function requiredLine(maxLength: number, missing: MessageKey): z.ZodType<string, string | number> {
  return line(maxLength, missing).pipe(z.string().min(1, errorKey(missing)));
}

/** Text that must fit a pattern once spaces and dashes are dropped: a PIN, a card number, a code. */
export function digits(pattern: RegExp, key: MessageKey): z.ZodType<string, string | number> {
  return line(100, key)
    .transform((typed) => withPlainDigits(typed).replace(/[ -]/g, ''))
    .pipe(z.string().regex(pattern, errorKey(key)));
}

/** Text that may have several lines. */
export function paragraphs(
  maxLength: number,
  missing: MessageKey = 'field.invalid',
): z.ZodType<string, string> {
  return z
    .string(errorKey(missing))
    .transform(tidyParagraphs)
    .pipe(z.string().max(maxLength, errorKey('field.tooLong')));
}

export function tidyParagraphs(typed: string): string {
  return typed
    .replace(/\r\n?/g, '\n')
    .replace(/(?![\n\t])[\p{Cc}\p{Cs}]/gu, '')
    .trim()
    .normalize();
}

function isEmpty(value: unknown): boolean {
  return value === null || (typeof value === 'string' && !value.trim());
}

/** A field of something that is being edited: left out keeps its value, and empty removes it. */
export function clearable<Out, In>(
  schema: z.ZodType<Out, In>,
): z.ZodOptional<z.ZodType<Out | null, In | null>> {
  const nullable = z.preprocess((value) => (isEmpty(value) ? null : value), schema.nullable());
  return (nullable as z.ZodType<Out | null, In | null>).optional();
}

/** Forms send "" and programs send null for a field left empty. */
export function optional<Out, In>(
  schema: z.ZodType<Out, In>,
): z.ZodOptional<z.ZodType<Out | undefined, In | null | undefined>> {
  const blankless = z.preprocess((value) => (isEmpty(value) ? undefined : value), schema.optional());
  return (blankless as z.ZodType<Out | undefined, In | null | undefined>).optional();
}

/** A number, also when it arrives as text from a query or a form. */
export function numeric(schema: z.ZodNumber): z.ZodType<number, number | string> {
  const isNumeral = (value: unknown): boolean =>
    typeof value === 'string' && /^\s*[-+]?(\d+\.?|\d*\.\d+)\s*$/.test(value);
  return z.preprocess((value) => (isNumeral(value) ? Number(value) : value), schema) as z.ZodType<
    number,
    number | string
  >;
}

/** True or false, also as a form spells it. */
export const yesOrNo = z.union([z.boolean(), z.stringbool()]);

/** A list or an object, which a multipart form sends as JSON text. */
export function json<Out, In>(schema: z.ZodType<Out, In>): z.ZodType<Out, In | string> {
  const parse = (value: unknown, context: z.RefinementCtx): unknown => {
    try {
      return typeof value === 'string' ? JSON.parse(value) : value;
    } catch {
      context.addIssue({ code: 'custom', message: 'content.notJson' satisfies MessageKey });
      return z.NEVER;
    }
  };
  return z.preprocess(parse, schema) as z.ZodType<Out, In | string>;
}

export function wholeNumber(
  min: number,
  max: number,
  key: MessageKey = 'field.invalid',
): z.ZodType<number, number | string> {
  return numeric(z.number(errorKey(key)).int(errorKey(key)).min(min, errorKey(key)).max(max, errorKey(key)));
}

/** Rupees in, also as people type them (₹1,250), and paise out. */
export const amount = z
  .preprocess(
    (typed) => (typeof typed === 'string' ? (typedNumber(typed, 'rupees') ?? typed) : typed),
    z
      .number(errorKey('amount.invalid'))
      .min(0, errorKey('amount.invalid'))
      .max(toRupees(MAX_ORDER_TOTAL), errorKey('amount.invalid'))
      .refine(isWholePaise, errorKey('amount.invalid')),
  )
  .transform(toPaise) as z.ZodType<Paise, number | string>;

export const email = line(254, 'address.email')
  .transform((typed) => typed.toLowerCase())
  .pipe(z.email(errorKey('address.email')));

export const mobile = line(40, 'address.phone')
  .transform(mobileNumber)
  .pipe(z.string(errorKey('address.phone')));

/** A buyer's own phone, which may be of any country. */
export const contactPhone = line(40, 'address.phone')
  .refine((typed) => !isForeign(typed) || contactNumber(typed), errorKey('buyer.phoneAbroad'))
  .transform(contactNumber)
  .pipe(z.string(errorKey('address.phone')));

export type FieldErrors = Record<string, MessageKey>;
export type Checked<Value> = { ok: true; value: Value } | { ok: false; errors: FieldErrors };

/** Runs a schema, and gives the first error of each field by its dotted path. */
export function check<Schema extends z.ZodType>(schema: Schema, input: unknown): Checked<z.output<Schema>> {
  const result = schema.safeParse(input);
  if (result.success) return { ok: true, value: result.data };

  const errors = new Map<string, MessageKey>();
  for (const issue of result.error.issues) {
    const path = issue.path.join('.');
    if (issue.code === 'unrecognized_keys') {
      for (const name of issue.keys) errors.set(path ? `${path}.${name}` : name, 'field.unknown');
    } else if (!errors.has(path)) {
      errors.set(path, isMessageKey(issue.message) ? issue.message : 'field.invalid');
    }
  }
  return { ok: false, errors: Object.fromEntries(errors) };
}
