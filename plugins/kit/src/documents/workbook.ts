import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { ZipFile } from 'yazl';
import { SPREADSHEET_XMLNS, STYLES, worksheetXml, type Sheet } from './worksheet';
import { XML_DECLARATION, xmlText } from './xml';

// Written here, because the libraries either keep a whole workbook in memory or stream only one sheet.

const SCHEMAS = 'http://schemas.openxmlformats.org';
const RELATIONSHIPS = `${SCHEMAS}/officeDocument/2006/relationships`;
const TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml';

function relationships(parts: [type: string, target: string][]): string {
  const listed = parts.map(
    ([type, target], at) =>
      `<Relationship Id="rId${at + 1}" Type="${RELATIONSHIPS}/${type}" Target="${target}"/>`,
  );
  return `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${listed.join('')}</Relationships>`;
}

function pathOf(index: number): string {
  return `worksheets/sheet${index + 1}.xml`;
}

/** All the parts but the sheets themselves. */
function indexParts(sheets: Sheet[]): Record<string, string> {
  const parts: [string, string][] = [
    ...sheets.map((_, at): [string, string] => ['worksheet', pathOf(at)]),
    ['styles', 'styles.xml'],
  ];
  const types = [['sheet.main', 'workbook.xml'], ...parts].map(
    ([type, path]) => `<Override PartName="/xl/${path}" ContentType="${TYPE}.${type}+xml"/>`,
  );
  const named = sheets.map(
    ({ name }, at) => `<sheet name="${xmlText(name)}" sheetId="${at + 1}" r:id="rId${at + 1}"/>`,
  );
  return {
    '[Content_Types].xml': `<Types xmlns="${SCHEMAS}/package/2006/content-types"><Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/><Default Extension="xml" ContentType="application/xml"/>${types.join('')}</Types>`,
    '_rels/.rels': relationships([['officeDocument', 'xl/workbook.xml']]),
    'xl/workbook.xml': `<workbook ${SPREADSHEET_XMLNS} xmlns:r="${RELATIONSHIPS}"><sheets>${named.join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': relationships(parts),
    'xl/styles.xml': STYLES,
  };
}

/** An .xlsx file in which text is always text, never a formula or a number. It is made only as fast as it is read. */
export function streamWorkbook(sheets: Sheet[]): Readable {
  const zip = new ZipFile();
  const output = zip.outputStream as Readable;
  const fail = (error: Error): void => void output.destroy(error);
  zip.on('error', fail);
  for (const [path, xml] of Object.entries(indexParts(sheets)))
    zip.addBuffer(Buffer.from(XML_DECLARATION + xml), path);
  for (const [at, sheet] of sheets.entries()) {
    zip.addReadStreamLazy(`xl/${pathOf(at)}`, (provide) =>
      provide(null, Readable.from(worksheetXml(sheet), { objectMode: false }).on('error', fail)),
    );
  }
  zip.end();
  return output;
}

export function makeWorkbook(sheets: Sheet[]): Promise<Buffer> {
  return buffer(streamWorkbook(sheets));
}
