import fs from 'node:fs';
import path from 'node:path';
import * as tar from 'tar';
import { checksumLine, newChecksum } from '../../../cli/src/backup/format.ts';

/** An archive's files by name, in its order, as a plain tar reader sees them. */
function entriesIn(file) {
  const entries = {};
  tar.list({
    file,
    sync: true,
    onReadEntry(entry) {
      const pieces = [];
      entry.on('data', (piece) => pieces.push(piece));
      entry.on('end', () => (entries[entry.path] = Buffer.concat(pieces)));
    },
  });
  return entries;
}

/** The rows in an archive, by table, as objects in a fixed order. */
export function rowsIn(file) {
  const entries = Object.entries(entriesIn(file));
  const rowsOf = ({ name, columns }) =>
    entries
      .filter(([entry]) => entry.startsWith(`tables/${name}/`))
      .flatMap(([, bytes]) => String(bytes).trimEnd().split('\n'))
      .map((line) => JSON.parse(line).map((value, at) => [columns[at], value]))
      .map((cells) =>
        cells.map(([{ name, kind }, value]) => [name, kind === 'json' ? JSON.parse(value) : value]),
      )
      .map((cells) => cells.sort(([one], [other]) => one.localeCompare(other)))
      .map((cells) => ({
        cells,
        key: JSON.stringify(cells.filter(([, value]) => typeof value !== 'object')),
      }))
      .sort((one, other) => (one.key < other.key ? -1 : 1))
      .map(({ cells }) => Object.fromEntries(cells));
  return Object.fromEntries(JSON.parse(entries[0][1]).tables.map((table) => [table.name, rowsOf(table)]));
}

/** A copy of an archive with some files changed, and checksums that agree. */
export function altered(file, changes) {
  const folder = fs.mkdtempSync(path.join(path.dirname(file), 'altered-'));
  const { 'checksums.sha256': _old, ...entries } = entriesIn(file);
  for (const [name, change] of Object.entries(changes)) entries[name] = change(String(entries[name]));
  entries['checksums.sha256'] = Object.entries(entries)
    .map(([name, bytes]) => checksumLine(name, newChecksum().update(bytes)))
    .join('');
  for (const [name, bytes] of Object.entries(entries)) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), bytes);
  }
  tar.create({ file: `${folder}.tar.gz`, cwd: folder, sync: true, gzip: true }, Object.keys(entries));
  return `${folder}.tar.gz`;
}
