import { MAX_IMPORT_BYTES, MAX_IMPORT_ROWS } from '../../catalogue/import-fields';
import { MAX_PICTURE_MB, MAX_PICTURE_MEGAPIXELS, MAX_PICTURES } from '../../catalogue/picture-limits';
import { rolesWith } from '../../staff/roles';
import { isForStaff, type Access, type Call } from '../call';
import { REFUSALS, type Refusal } from '../refusals';

// What the reference says of a call, beyond the call's own words.

const WHO: Record<Access, string> = {
  signedInOrGuest: 'For anyone who is signed in. While the setting `guestCheckout` is on, it needs no token.',
  anyone: 'For anyone.',
  buyer: 'For whoever is signed in, or with the token of the order’s private link.',
  signedIn: 'For whoever is signed in.',
  editor: 'For staff, or a user of the CMS with its token.',
  staff: 'For staff.',
};

function permissionNoteOf(call: Call): string | undefined {
  if (!call.permission) return undefined;
  const needs = isForStaff(call) ? 'It needs' : 'Other people’s orders need';
  return `${needs} the permission ${call.permission}: ${['admin', ...rolesWith(call.permission)].join(', ')}.`;
}

/** The first paragraph always says who may call. */
export function descriptionOf(call: Call): string {
  const notes = [
    WHO[call.access],
    permissionNoteOf(call),
    call.bare && 'Also served without `/api`.',
    call.demoOnly && 'Only a demo has it.',
  ];
  return [notes.filter(Boolean).join(' '), call.description].filter(Boolean).join('\n\n');
}

/** For a body that may be larger than the usual, or other than JSON. */
export function bodyNoteOf(call: Call): string | undefined {
  const picture = `${MAX_PICTURE_MB} MB and ${MAX_PICTURE_MEGAPIXELS} megapixels`;
  const rows = MAX_IMPORT_ROWS.toLocaleString('en-IN');
  const notes = [
    call.takesPictures &&
      `JSON of up to 14 MB, or a multipart form with up to ${MAX_PICTURES} files and 100 other fields of 500 kB each. ` +
        `In a form, lists go as JSON text. A picture may have ${picture}.`,
    call.takesOnePicture && `JSON, or a multipart form with one picture of up to ${picture}.`,
    call.takesCatalogue &&
      `A multipart form. Its file may have ${MAX_IMPORT_BYTES / 2 ** 20} MB and ${rows} rows.`,
    call.takesRecipients && 'JSON may have up to 4 MB.',
    call.takesSignedBody && 'Whatever the sender’s own format holds.',
    call.takesBatches && 'It may have up to 3 MB.',
  ];
  return notes.filter(Boolean).join(' ') || undefined;
}

export function refusalsOf({ refusals = [], headers = {} }: Call): Refusal[] {
  return 'Idempotency-Key' in headers ? [...refusals, '409 KEY_REUSED'] : [...refusals];
}

export function refusalList(refusals: Refusal[]): string {
  return refusals.map((refusal) => `- \`${refusal}\` ${REFUSALS[refusal]}`).join('\n');
}
