/** Under /admin, which is closed to crawlers and can't be the address of a page of the shop's own. */
export const MANUAL_PATH = '/admin/help';

/** Where the shop serves a file of `docs`, such as owner/orders.md. Undefined for those that it doesn't serve. */
export function manualPath(file: string): string | undefined {
  if (!/^((owner|operate)\/[\w-]+\.md|pictures\/[\w-]+\.webp)$/.test(file)) return undefined;
  return `${MANUAL_PATH}/${file}`.replace('/owner/', '/').replace(/(\/README)?\.md$/, '');
}
