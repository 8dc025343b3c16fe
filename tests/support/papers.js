import readExcelFile from 'read-excel-file/node';
import { extractText } from 'unpdf';

/** The text of each page of a PDF that a call answered with. */
export async function pagesOf({ status, text, bytes }) {
  if (status !== 200) throw new Error(`Expected a PDF, got ${status}: ${text}`);
  return (await extractText(new Uint8Array(bytes))).text.map((page) => page.replace(/\s+/g, ' '));
}

/** Each sheet of a workbook by its name, as rows keyed by their heads. */
export async function sheetsOf(bytes) {
  const sheets = await readExcelFile(bytes);
  return Object.fromEntries(
    sheets.map(({ sheet, data: [heads, ...rows] }) => [
      sheet,
      rows.map((row) => Object.fromEntries(heads.map((head, at) => [head, row[at]]))),
    ]),
  );
}
