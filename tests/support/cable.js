import { once } from 'node:events';
import net from 'node:net';
import { freePort } from './waiting.js';

/** Stands between a shop and its PostgreSQL, and fails in the ways that a network does. Gives the address to use in its place. */
export async function cableTo(databaseUrl) {
  const url = new URL(databaseUrl);
  const target = Number(url.port);
  const lines = new Set();
  let state = 'up';
  let trap, breaksAtBegin;

  function close(line) {
    lines.delete(line);
    line.shop.destroy();
    line.database.destroy();
  }

  function carry(line, bytes) {
    if (bytes.includes('BEGIN')) line.said = '';
    if (breaksAtBegin && bytes.includes('BEGIN')) return close(line);
    line.said += bytes;
    if (trap && bytes.includes('COMMIT') && line.said.includes(trap.after)) {
      line.isSilent = true;
      if (trap.delivers) line.database.end(bytes);
      else line.database.destroy();
      line.database.on('close', () => close(line));
      trap = undefined;
    }
    if (!line.isSilent) line.database.write(bytes);
  }

  const server = net.createServer({ noDelay: true }, (shop) => {
    if (state === 'cut') return shop.resetAndDestroy();
    const database = net.connect({ port: target, host: '127.0.0.1', noDelay: true });
    const line = { shop, database, said: '', isSilent: state === 'silent' };
    lines.add(line);
    shop.on('data', (bytes) => carry(line, bytes));
    database.on('data', (bytes) => line.isSilent || shop.write(bytes));
    for (const end of [shop, database])
      end.on('error', () => {}).on('close', () => line.isSilent || close(line));
  });
  url.port = await freePort();
  await once(server.listen(url.port, '127.0.0.1'), 'listening');

  return {
    url: url.href,
    /** As when PostgreSQL stops. */
    cut() {
      state = 'cut';
      lines.forEach(close);
    },
    /** As when a firewall forgets its connections: neither end is told, and new ones work. */
    forget: () => lines.forEach((line) => (line.isSilent = true)),
    /** As when the database's machine loses power. */
    silence() {
      state = 'silent';
      this.forget();
    },
    mend() {
      [state, breaksAtBegin] = ['up', false];
      for (const line of lines) if (line.isSilent) close(line);
    },
    /** Until it is mended, every connection breaks as it begins a transaction. */
    breakAtBegin: () => void (breaksAtBegin = true),
    /** Breaks the next transaction that says `after`, just before its COMMIT arrives or, with `delivers`, just after. */
    breakAtCommit: (after, delivers) => void (trap = { after, delivers }),
    stop() {
      this.cut();
      server.close();
    },
  };
}
