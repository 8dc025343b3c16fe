/** The pages of several PDFs as one, or null if any of them is no PDF. */
export async function joinPdfs(files: Uint8Array[]): Promise<Uint8Array | null> {
  // Loaded only now, because most processes never need it.
  const { PDFDocument } = await import('@cantoo/pdf-lib');
  const whole = await PDFDocument.create();
  try {
    for (const file of files) {
      const part = await PDFDocument.load(file);
      for (const page of await whole.copyPages(part, part.getPageIndices())) whole.addPage(page);
    }
  } catch {
    return null;
  }
  return whole.save();
}
