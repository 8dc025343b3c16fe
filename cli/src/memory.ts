import v8 from 'node:v8';

/**
 * On a machine with memory to spare, V8 lets the heap grow to four times what is in use before it collects.
 * This sets the pace and no ceiling, so a large import still gets what it needs.
 */
export function collectSooner(): void {
  v8.setFlagsFromString('--heap-growing-percent=15');
}

/** Node keeps the source map of every file that it loads. Strapi's would take 15 MB, to give only its own lines' numbers. */
export async function withoutSourceMaps<Result>(load: () => Result | Promise<Result>): Promise<Result> {
  process.setSourceMapsEnabled(false);
  try {
    return await load();
  } finally {
    process.setSourceMapsEnabled(true);
  }
}
