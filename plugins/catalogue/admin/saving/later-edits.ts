import type { Entry } from '../entry';

/** The CMS knows a component's rows by this key while a form is open. */
const ROW_KEY = '__temp_key__';

function isRows(value: unknown): value is Entry[] {
  return Array.isArray(value) && value.every((row) => row?.[ROW_KEY] !== undefined);
}

/** An entry or a component. A relation's list of changes is one value. */
function hasFields(value: unknown): value is Entry {
  return value?.constructor === Object && !('connect' in (value as Entry));
}

function mergeField(field: string, sent: unknown, now: unknown, stored: unknown): unknown {
  // The level that was sent is the one that the editor has now seen.
  if (field === 'stock' && hasFields(sent) && hasFields(now))
    return { ...now, expectedQuantity: sent.quantity };
  if (isRows(sent) && isRows(now) && isRows(stored)) {
    return now.map((row) => {
      const index = sent.findIndex((each) => each[ROW_KEY] === row[ROW_KEY]);
      const [sentRow, storedRow] = [sent[index], stored[index]];
      return sentRow && storedRow
        ? { ...withLaterEdits(sentRow, row, storedRow), [ROW_KEY]: row[ROW_KEY] }
        : row;
    });
  }
  return hasFields(sent) && hasFields(now) && hasFields(stored) ? withLaterEdits(sent, now, stored) : now;
}

/** What the shop stored, with all that was changed in the form after it was sent. The form gives a changed part a new identity. */
export function withLaterEdits(sent: Entry, now: Entry, stored: Entry): Entry {
  const fields = Object.keys({ ...sent, ...now }).filter((field) => sent[field] !== now[field]);
  const edits = fields.map((field) => [field, mergeField(field, sent[field], now[field], stored[field])]);
  return edits.length === 0 ? stored : { ...stored, ...Object.fromEntries(edits) };
}

/** Whether a field, such as packs.1.price, is in a row that has another key in `next`. Its box would then be another row's. */
export function changesRow(path: string, now: Entry, next: Entry): boolean {
  const row = path.split('.').slice(0, -1);
  const keyIn = (values: Entry): unknown =>
    row.reduce<Entry | undefined>((part, name) => part?.[name] as Entry | undefined, values)?.[ROW_KEY];
  return keyIn(now) !== keyIn(next);
}
