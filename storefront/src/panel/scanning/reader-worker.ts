import { prepareZXingModule, readBarcodes } from 'zxing-wasm/reader';

// In a worker, so that a slow phone still answers taps, and the pages' security policy needn't allow WebAssembly.

// Left to itself, the library would fetch this file from another site.
const wasm = new URL('zxing-wasm/reader/zxing_reader.wasm', import.meta.url);
prepareZXingModule({ overrides: { locateFile: () => wasm.href } });

/** Answers each picture with the code in it, '' if it has none, or null if the reader is broken. */
self.onmessage = ({ data }: MessageEvent<ImageData>) =>
  readBarcodes(data, { formats: ['Code128', 'Code39', 'EAN13', 'EAN8', 'UPCA'], maxNumberOfSymbols: 1 }).then(
    ([found]) => self.postMessage(found?.text ?? ''),
    () => self.postMessage(null),
  );
