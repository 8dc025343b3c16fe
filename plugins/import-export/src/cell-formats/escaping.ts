// A spreadsheet program runs a CSV cell that starts like a formula, and rewrites one that looks like a number or a date.
// An apostrophe before it keeps it text. The export adds that, and the import takes it off.

const LIKE_FORMULA = /^[=+\-–—@\t\r＝＋－＠]|^#[A-Z/0]+[!?]?$/;
const LIKE_NUMBER = /^(?=.{1,40}$)([\d.,:/ -]*\d(e[+-]?\d+|%)?|true|false)$/i;
const MONTH = '(jan|feb|mar|apr|may|jun|jul|aug|sept?|oct|nov|dec)';
const LIKE_DATE = new RegExp(`^(${MONTH}[ -]?\\d{1,4}|\\d{1,2}[ -]?${MONTH}([ -]\\d{2,4})?)$`, 'i');
/** Excel shows these as they are. */
const SMALL_WHOLE_NUMBER = /^[1-9]\d{0,10}$/;

function isRewritten(text: string): boolean {
  return LIKE_FORMULA.test(text) || LIKE_NUMBER.test(text) || LIKE_DATE.test(text);
}

function isEscaped(text: string): boolean {
  return text.startsWith("'") && isRewritten(text.replace(/^'+/, ''));
}

export function unescapeCell(text: string): string {
  return isEscaped(text) ? text.slice(1) : text;
}

/** A workbook's cells say that they are text, so there only what the import would itself misread needs the mark. */
export function escapeCell(text: string, kind: 'csv' | 'xlsx'): string {
  const isAtRisk = kind === 'csv' && isRewritten(text) && !SMALL_WHOLE_NUMBER.test(text);
  return isAtRisk || isEscaped(text) || isErrorText(text) || isDash(text) ? `'${text}` : text;
}

/** What a failed formula leaves in a saved file. */
export function isErrorText(text: string): boolean {
  return /^#(N\/A|(REF|VALUE|DIV\/0|NUM|NULL|SPILL|CALC|ERROR)!|NAME\?)$/.test(text);
}

/** What people type in a cell that has nothing to say. */
export function isDash(text: string): boolean {
  return /^[-–—]+$/.test(text);
}
