import type * as z from 'zod';
import type { Permission } from '../staff/roles';
import type { Refusal } from './refusals';

/**
 * `buyer` lets in whoever is signed in, and the token of an order's private link, for that order alone.
 * `signedInOrGuest` also lets in a request with no token, while the setting `guestCheckout` is on.
 * `staff` lets in the admin, and the roles that have the call's permission.
 * `editor` also lets in a user of the CMS, with the CMS's own token.
 */
export type Access = 'anyone' | 'buyer' | 'signedInOrGuest' | 'signedIn' | 'editor' | 'staff';

interface Declaration {
  /** Its heading in the API's reference: a few words that start with a verb, with no full stop. */
  summary: string;
  /** What the summary and the fields don't say. A field's meaning goes in its own `.describe()`. */
  description?: string;
  /** Those that are worth a program's notice, beyond what any call may answer. */
  refusals?: readonly Refusal[];
  /** Path parameters, together with the query of a GET or the JSON body of anything else. */
  input: z.ZodType;
  answer: z.ZodType;
  /** What staff get in its place if they may not see an order's amounts. */
  outlineAnswer?: z.ZodType;
  /** The headers that its handler reads, each with its meaning. */
  headers?: Record<string, string>;
  /** Also served without the /api prefix. */
  bare?: true;
  /** Takes pictures, so its body may be a multipart form, and large. */
  takesPictures?: true;
  /** The same for a shopper, whose form may have one picture and little else. */
  takesOnePicture?: true;
  /** Takes a spreadsheet and its pictures, as a multipart form with limits of its own. */
  takesCatalogue?: true;
  /** Takes a list of recipients, so its JSON body may be large. */
  takesRecipients?: true;
  /** Its sender signs the body, or has several formats for it, so the handler gets that unread, as `body`. */
  takesSignedBody?: true;
  /** That body may hold many events at once, and be large. */
  takesBatches?: true;
  /** Another site posts a web form to it. Its query counts as input too. */
  takesForm?: true;
  /** Answers with a file, not JSON. See file.ts. */
  givesFile?: true;
  /** Answers with plain text, not JSON. */
  givesText?: true;
  /** A cached list with no pages and no input, which grows with the catalogue. Its handler gives one record at a time. */
  isWholeList?: true;
  /** A POST that changes nothing, so its answer need not wait for memory to catch up. */
  onlyReads?: true;
  /** Exists only in demo mode. */
  demoOnly?: true;
  /** Keeps one way of asking for those who have the permission. It sees the query as sent, because access is checked before input. */
  staffWhen?: (query: Record<string, unknown>) => boolean;
  /** 303 is for what a browser opens, such as a link in a mail: its answer is `{location}`. */
  status?: 201 | 303;
}

/**
 * Only an answer that is the same for everybody can be cached. On a call that shoppers make too, the admin and the
 * staff count as shoppers, unless it names a permission that they have.
 */
export type Call = Declaration &
  (
    | { access: 'anyone'; permission?: never; cached?: true }
    | { access: 'buyer' | 'signedInOrGuest' | 'signedIn'; permission?: Permission; cached?: never }
    | { access: 'editor' | 'staff'; permission: Permission; cached?: never }
  );

export function isForStaff({ access }: Call): boolean {
  return access === 'staff' || access === 'editor';
}

export type Method = 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
export type Calls = Record<`${Method} /api/${string}`, Call>;

export interface Failure {
  success: false;
  code: string;
  error: string;
  message: string;
  fields?: Record<string, string>;
  details?: unknown;
}
