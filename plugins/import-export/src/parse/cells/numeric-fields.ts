import { formatPaise, isWholePaise, MAX_PRICE, toPaise, type Paise } from '@porunai/domain/money/paise';
import { numberIn, plain } from './numbers';
import { CellError } from '../issues';
import type { FilledCell } from '../table/row';

/** A question mark is what Excel saves for ₹ in a plain CSV, and â‚¹ what it shows for one in UTF-8. */
const RUPEES = String.raw`(?:₹|rs|re|inr|rupees?|ரூபாய்|ரூ|â‚1)`;
const BEFORE_PRICE = new RegExp(String.raw`^(?:mrp:? ?)?(?:${RUPEES} ?[.:]?|\?)? ?`);
const AFTER_PRICE = new RegExp(String.raw` ?(?:/ ?[-=]|[.,]-)? ?(?:${RUPEES}\.?|paise)?(?: only| each)?$`);
const MAX_LENGTH = 40;
const DAYS_IN: [RegExp, number][] = [
  [/^(|d|days?|நாள்|நாட்கள்)$/, 1],
  [/^(w|wks?|weeks?|வாரம்)$/, 7],
  [/^(mos?|mths?|months?|மாதம்|மாதங்கள்)$/, 30],
  [/^(y|yrs?|years?|வருடம்)$/, 365],
];
const GST_SLABS = [0, 0.1, 0.25, 1.5, 3, 5, 12, 18, 28, 40];
/** How many headings each of the HSN's chapters 01 to 09 has. */
const HSN_HEADINGS = [0, 6, 10, 9, 10, 11, 4, 14, 14, 10];

function shortText(cell: FilledCell): string {
  return cell.text.length > MAX_LENGTH ? '' : plain(cell.text);
}

function figureOf(cell: FilledCell, text: string): number | undefined {
  if (cell.number !== undefined) return cell.number;
  if (/^\d\.\d+e\+\d\d$/.test(text)) {
    cell.warnOnce('exponent', { value: Number(text) });
    return Number(text);
  }
  const value = numberIn(text.replace(/^-/, ''), cell.decimalSign);
  return value && text.startsWith('-') ? -value : value;
}

export function priceIn(cell: FilledCell, isPaise: boolean): Paise {
  const text = shortText(cell);
  const figure = figureOf(cell, text.replace(BEFORE_PRICE, '').replace(AFTER_PRICE, ''));
  if (figure === undefined) throw new CellError('notPrice');
  // A cell that names its own money is right, whatever the column says.
  const inPaise = text.endsWith('paise') || (isPaise && !new RegExp(RUPEES).test(text));
  if (inPaise && !Number.isInteger(figure)) throw new CellError('notPaise');
  const price = inPaise ? figure : toPaise(Number(figure.toPrecision(15)));
  if (price <= 0 || price > MAX_PRICE) throw new CellError('priceRange');
  if (inPaise || isWholePaise(figure)) return price;
  // Last year's price × 1.075 has more decimals than the sheet shows.
  if (cell.number === undefined) throw new CellError('priceDecimals');
  cell.warn('rounded', { price: formatPaise(price) });
  return price;
}

/** A crossed-out or offer price of 0 is how programs write that there is none. */
export function isZero(text: string): boolean {
  return /^0+([.,]0+)?$/.test(text);
}

export function codeIn(cell: FilledCell): string {
  const code = cell.isExact ? cell.text : cell.text.replace(/^="(.*)"$/, '$1');
  const isShortened = cell.number === undefined ? /^\d([.,]\d+)?E\+\d\d$/i.test(code) : cell.number >= 1e15;
  if (isShortened) throw new CellError('mangledCode');
  return code;
}

export function hsnIn(cell: FilledCell): string {
  const code = plain(codeIn(cell)).replace(/^(\d{3,})\.0$/, '$1');
  const digits = code.replace(/[ .,]/g, '');
  if (/^(\d{2}){2,4}$/.test(digits)) return cell.isExact && !code.includes(',') ? code : digits;
  const [, chapter, heading = ''] = /^(\d)(\d\d)(?:\d\d){0,2}$/.exec(code) ?? [];
  if (!(Number(heading) > 0 && Number(heading) <= (HSN_HEADINGS[Number(chapter)] ?? 0)))
    throw new CellError('notHsn');
  cell.warnOnce('hsnZero', { hsn: `0${code}` });
  return `0${code}`;
}

/** A cell that shows 5% holds 0.05. The only true rates below 1 are 0.1 and 0.25, which no such cell holds. */
export function gstIn(cell: FilledCell): number | undefined {
  // Billing programs name their rates: GST@5%, IGST18, GST18 [18%].
  const text = shortText(cell).replace(/^(?:i?gst ?\d+ ?[[(]|i?gst[ @-]*)|[ -]?i?gst$|[\])]$/g, '');
  if (/^((nil|zero)([ -]rated?)?|exempt(ed)?|non[ -]?taxable|tax[ -]?free|non)$/.test(text)) return 0;
  if (text === 'none') return void cell.warnOnce('noGstRate');
  const figure = figureOf(cell, text.replace(/ ?%$/, ''));
  if (figure === undefined) throw new CellError('notGst');
  const isFraction = figure < 1 && !text.endsWith('%') && figure !== 0.1 && figure !== 0.25;
  const percent = isFraction ? Number((figure * 100).toPrecision(10)) : figure;
  // Whether the portal takes it is a rule of the product, which may keep the rate that it has.
  if (percent < 0 || percent > 100 || !isWholePaise(percent)) throw new CellError('notGst');
  if (GST_SLABS.includes(percent) || text.endsWith('%')) return percent;
  if (isFraction) throw new CellError('unclearNumber', { one: `${figure}%`, other: `${percent}%` });
  // A column headed GST may hold the tax in rupees, or only its central half.
  if (!cell.isExact) throw new CellError('oddGst');
  return percent;
}

export function includesGstIn(cell: FilledCell): boolean {
  const text = shortText(cell).replace(/ ?\b(of )?(tax|gst)\b ?/, '');
  const isIncluded = /^(y|yes|true|1|incl?\.?|inclusive|included|including|with)$/.test(text);
  if (isIncluded || /^(n|no|false|0|excl?\.?|exclusive|excluded|excluding|without|extra)$/.test(text))
    return isIncluded;
  throw new CellError('notInclusive');
}

export function shelfLifeIn(cell: FilledCell): number {
  const [, count, word = ''] = /^(\d+)(?:\.0+)? ?(.*)$/.exec(shortText(cell)) ?? [];
  const days = Number(count) * (DAYS_IN.find(([names]) => names.test(word))?.[1] ?? NaN);
  if (!(days >= 1 && days <= 3650)) throw new CellError('notShelfLife');
  return days;
}

export function ratingIn(cell: FilledCell): number {
  const text = shortText(cell)
    .replace(/ ?\/ ?5$/, '')
    .replace(',', '.');
  if (!/^\d(\.\d+)?$/.test(text) || Number(text) > 5) throw new CellError('notRating');
  return Number(text);
}
