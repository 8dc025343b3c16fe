import { expect, test } from 'vitest';
import { onDefaultDatabase } from '../../support/suite.js';

onDefaultDatabase('the manual', (shop) => {
  test('every link and picture in it is served, with its heading, and none is for crawlers', async () => {
    const [addresses, faults] = [new Set(['/admin/help']), []];
    for (const address of addresses) {
      const [file, anchor] = address.split('#');
      const { status, headers, text } = await shop.get(file);
      const isFound = status === 200 && (!anchor || text.includes(` id="${anchor}"`));
      if (!isFound || headers.get('X-Robots-Tag') !== 'noindex') faults.push(address);
      if (file.endsWith('.webp')) expect(headers.get('Content-Type')).toBe('image/webp');
      else
        for (const [, link] of text.split('<main>')[1].matchAll(/ (?:href|src)="(?!https?:)([^"]*)"/g))
          addresses.add(link.startsWith('#') ? file + link : link);
    }
    expect(faults).toEqual([]);
    expect([...addresses]).toEqual(
      expect.arrayContaining([
        '/admin/help/refunds#refund-one-pack',
        '/admin/help/pictures/refund.webp',
        '/admin/help/operate/backups',
      ]),
    );
  });

  test.each(['nothing', 'develop/architecture', 'screenshots.mjs', 'pictures/..%2f..%2fpackage.json'])(
    'it has no page %s, and leads back to its index',
    async (name) => {
      const { status, text } = await shop.get(`/admin/help/${name}`);
      expect([status, text]).toEqual([404, expect.stringContaining('href="/admin/help"')]);
    },
  );
});
