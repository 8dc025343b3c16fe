/** Node keeps the source map of every file that it loads. Strapi's would take 15 MB, to give only its own lines' numbers. */
export async function withoutSourceMaps<Result>(load: () => Result | Promise<Result>): Promise<Result> {
  process.setSourceMapsEnabled(false);
  try {
    return await load();
  } finally {
    process.setSourceMapsEnabled(true);
  }
}
