import { crc32, deflateRawSync } from 'node:zlib';

/** A zip of these files. `claimed` is a size that each is to declare in place of its own. */
export function zipOf(files, claimed) {
  const [bodies, directory] = [[], []];
  let offset = 0;
  for (const [path, content] of Object.entries(files)) {
    const [name, bytes] = [Buffer.from(path), Buffer.from(content)];
    const packed = deflateRawSync(bytes);
    const facts = Buffer.alloc(26);
    facts.writeUInt16LE(20, 0);
    facts.writeUInt16LE(0x800, 2);
    facts.writeUInt16LE(8, 4);
    [crc32(bytes), packed.length, claimed ?? bytes.length].forEach((n, at) =>
      facts.writeUInt32LE(n, 10 + 4 * at),
    );
    facts.writeUInt16LE(name.length, 22);
    const place = Buffer.alloc(14);
    place.writeUInt32LE(offset, 10);
    bodies.push(Buffer.from('504b0304', 'hex'), facts, name, packed);
    directory.push(Buffer.from('504b01021400', 'hex'), facts, place, name);
    offset += 30 + name.length + packed.length;
  }
  const end = Buffer.alloc(22);
  end.write('504b0506', 'hex');
  for (const at of [8, 10]) end.writeUInt16LE(Object.keys(files).length, at);
  end.writeUInt32LE(Buffer.concat(directory).length, 12);
  end.writeUInt32LE(offset, 16);
  return Buffer.concat([...bodies, ...directory, end]);
}

function cellXml(cell, name) {
  if (cell === null || cell === undefined) return '';
  if (typeof cell === 'number') return `<c r="${name}"><v>${cell}</v></c>`;
  if (cell.raw) return `<c r="${name}" ${cell.raw}</c>`;
  return `<c r="${name}" t="inlineStr"><is><t>${cell.replace(/[&<]/g, (sign) => `&#${sign.charCodeAt(0)};`)}</t></is></c>`;
}

function sheetXml({ rows, merges = [], more = '' }) {
  const lines = rows.map(
    (cells, row) =>
      `<row r="${row + 1}">${cells.map((cell, at) => cellXml(cell, `${String.fromCharCode(65 + at)}${row + 1}`)).join('')}</row>`,
  );
  const merged = merges.map((range) => `<mergeCell ref="${range}"/>`).join('');
  return `<worksheet><sheetData>${lines.join('')}${more}</sheetData><mergeCells>${merged}</mergeCells></worksheet>`;
}

/** The parts of a workbook with sheets `{name, rows, merges, isHidden}`. A cell `{raw}` is XML from its attributes on, where s="1" is a date. */
export function workbookParts(...sheets) {
  const type = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const listed = sheets.map(
    ({ name, isHidden }, at) =>
      `<sheet name="${name ?? `Sheet${at + 1}`}" sheetId="${at + 1}" ${isHidden ? 'state="hidden"' : ''} r:id="s${at}"/>`,
  );
  const related = sheets.map(
    (_, at) => `<Relationship Id="s${at}" Type="${type}/worksheet" Target="worksheets/${at}.xml"/>`,
  );
  return {
    'xl/workbook.xml': `<workbook xmlns:r="${type}"><sheets>${listed.join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${related.join('')}<Relationship Id="styles" Type="${type}/styles" Target="styles.xml"/></Relationships>`,
    '[Content_Types].xml': '<Types/>',
    '_rels/.rels': `<Relationships><Relationship Id="book" Type="${type}/officeDocument" Target="xl/workbook.xml"/></Relationships>`,
    'xl/styles.xml': '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>',
    ...Object.fromEntries(sheets.map((sheet, at) => [`xl/worksheets/${at}.xml`, sheetXml(sheet)])),
  };
}

export function workbookOf(...sheets) {
  return zipOf(workbookParts(...sheets));
}
