import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import https from 'node:https';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { checkedUrl, downloadPicture } from '../../../plugins/import-export/src/pictures/download';
import { folderOf } from '../../../plugins/import-export/src/pictures/file-names';
import { isPublicAddress } from '../../../plugins/kit/src/http/public-address';
import { uploadedPictures } from '../../../plugins/import-export/src/pictures/uploads';
import { zipOf } from '../../support/files/spreadsheets.js';

test('only addresses on the open internet count as public', () => {
  const others =
    `0.0.0.0 10.1.2.3 100.64.0.1 127.0.0.1 127.9.9.9 169.254.1.1 172.16.0.1 172.31.255.255 192.0.0.8 192.168.1.1
    198.18.0.1 224.0.0.1 255.255.255.255 :: ::1 ::ffff:10.0.0.1 ::7f00:1 64:ff9b::a00:1 2002:a00:1::1 2001::1 fc00::1
    fd12::1 fe80::1 fec0::1 ff02::1 nonsense`.split(/\s+/);
  expect(others.filter(isPublicAddress)).toEqual([]);
  const open = ['23.1.2.3', '100.128.0.1', '172.32.0.1', '2606:4700::1'];
  expect(open.filter(isPublicAddress)).toEqual(open);
});

test('a private address is known however it is spelled, and only https is taken', () => {
  for (const host of ['2130706433', '0x7f.1', '0177.0.0.1', '[::ffff:127.0.0.1]', 'shop.example@10.0.0.1'])
    expect(() => checkedUrl(`https://${host}/a.jpg`), host).toThrow(/only from public/);
  for (const address of ['http://shop.example/a.jpg', 'file:///a.jpg', 'https://'])
    expect(() => checkedUrl(address), address).toThrow(/only from https/);
});

describe('fetching a picture from a server of the test’s own', () => {
  const making = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout - -subj /CN=localhost';
  const pem = execFileSync('openssl', making.split(' '), { stdio: 'pipe' }).toString();
  const asked = [];
  const server = https.createServer({ key: pem, cert: pem }, ({ url }, response) => {
    asked.push(url);
    const { pathname, searchParams } = new URL(url, 'https://localhost');
    if (pathname === '/go') response.writeHead(302, { Location: searchParams.get('to') ?? url }).end();
    else if (pathname === '/slow') response.write('never all');
    else if (pathname === '/gone') response.writeHead(404).end();
    else response.end(pathname === '/large' ? Buffer.alloc(11e6) : 'picture');
  });
  const at = (path) => `https://localhost:${server.address().port}${path}`;
  const rules = { mayConnect: () => true, seconds: 60, ca: pem };
  beforeAll(() => once(server.listen(0, 'localhost'), 'listening'));
  afterAll(() => server.close().closeAllConnections());

  test('redirects are followed, and each is judged again as it connects', async () => {
    expect(String(await downloadPicture(at('/go?to=/a.jpg'), rules))).toBe('picture');
    asked.length = 0;
    const onlyFirst = { ...rules, mayConnect: () => asked.length === 0 };
    await expect(downloadPicture(at('/go?to=/a.jpg'), onlyFirst)).rejects.toThrow(/only from public/);
    await expect(downloadPicture(at('/a.jpg'))).rejects.toThrow(/only from public/);
    expect(asked).toEqual(['/go?to=/a.jpg']);
    await expect(downloadPicture(at(`/go?to=${at('/').replace('https', 'http')}`), rules)).rejects.toThrow(
      /only from https/,
    );
  });

  test.each([
    ['/go', {}, 'it redirects too often'],
    ['/gone', {}, 'the site answered 404'],
    ['/large', {}, 'it is larger than 10 MB'],
    ['/slow', { seconds: 0.2 }, 'it took more than 0.2 seconds'],
    ['/a.jpg', { ca: undefined }, 'SELF_SIGNED'],
  ])('%s is given up, with the reason', async (path, other, reason) => {
    await expect(downloadPicture(at(path), { ...rules, ...other })).rejects.toThrow(reason);
  });
});

test('a picture is found by its file’s name, or by its product’s', () => {
  const paths = [
    'Halwa.JPG',
    'halwa-10.png',
    'Halwa (2).jpg',
    'halwa 500.jpg',
    'Combo 2.jpg',
    'a/1.jpg',
    'b/1.jpg',
    'அல்வா.jpg',
  ];
  const folder = folderOf(
    paths.map((path) => ({ path })),
    (key) => key === 'combo2',
  );
  const called = (cell) => folder.called(cell).map(({ path }) => path);
  const namedAfter = (name) => folder.namedAfter([name]).map(({ path }) => path);
  for (const cell of ['halwa.jpg', 'HALWA', 'C:\\Photos\\halwa.jpeg', 'https://shop.example/x/Halwa.jpg?v=2'])
    expect(called(cell), cell).toEqual(['Halwa.JPG']);
  expect([called('b/1.jpg'), called('1.jpg').length]).toEqual([['b/1.jpg'], 2]);
  expect(namedAfter('halwa').sort()).toEqual(['Halwa (2).jpg', 'Halwa.JPG', 'halwa-10.png']);
  expect([namedAfter('Combo'), namedAfter('அல்வா'), namedAfter('')]).toEqual([[], ['அல்வா.jpg'], []]);
});

test('a zip’s entry that is larger than it says is not unpacked', async () => {
  const [picture] = await uploadedPictures([new File([zipOf({ 'a.jpg': Buffer.alloc(1e6) }, 100)], 'a.zip')]);
  await expect(picture.read()).rejects.toThrow('a.zip is not a zip that the shop can read.');
});

test('a zip’s Tamil names are read, even if it does not say that they are UTF-8', async () => {
  const zip = zipOf({ 'படங்கள்/அல்வா.jpg': 'x' });
  zip.writeUInt16LE(0, zip.indexOf('PK\x01\x02') + 8);
  expect(await uploadedPictures([new File([zip], 'a.zip')])).toMatchObject([{ path: 'படங்கள்/அல்வா.jpg' }]);
});
