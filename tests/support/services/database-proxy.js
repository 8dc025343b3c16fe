import { once } from 'node:events';
import net from 'node:net';
import { freePort } from '../waiting.js';

/** Stands between a shop and its PostgreSQL, and fails in the ways that a network does. Gives the address to use in its place. */
export async function startDatabaseProxy(databaseUrl) {
  const url = new URL(databaseUrl);
  const target = Number(url.port);
  const connections = new Set();
  let state = 'up';
  let trap, breaksAtBegin;

  function close(connection) {
    connections.delete(connection);
    connection.shop.destroy();
    connection.database.destroy();
  }

  function carry(connection, bytes) {
    if (bytes.includes('BEGIN')) connection.said = '';
    if (breaksAtBegin && bytes.includes('BEGIN')) return close(connection);
    connection.said += bytes;
    if (trap && bytes.includes('COMMIT') && connection.said.includes(trap.after)) {
      connection.isSilent = true;
      if (trap.delivers) connection.database.end(bytes);
      else connection.database.destroy();
      connection.database.on('close', () => close(connection));
      trap = undefined;
    }
    if (!connection.isSilent) connection.database.write(bytes);
  }

  const server = net.createServer({ noDelay: true }, (shop) => {
    if (state === 'cut') return shop.resetAndDestroy();
    const database = net.connect({ port: target, host: '127.0.0.1', noDelay: true });
    const connection = { shop, database, said: '', isSilent: state === 'silent' };
    connections.add(connection);
    shop.on('data', (bytes) => carry(connection, bytes));
    database.on('data', (bytes) => connection.isSilent || shop.write(bytes));
    for (const end of [shop, database])
      end.on('error', () => {}).on('close', () => connection.isSilent || close(connection));
  });
  url.port = await freePort();
  await once(server.listen(url.port, '127.0.0.1'), 'listening');

  return {
    url: url.href,
    /** As when PostgreSQL stops. */
    cut() {
      state = 'cut';
      connections.forEach(close);
    },
    /** As when a firewall forgets its connections: neither end is told, and new ones work. */
    forget: () => connections.forEach((connection) => (connection.isSilent = true)),
    /** As when the database's machine loses power. */
    silence() {
      state = 'silent';
      this.forget();
    },
    restore() {
      [state, breaksAtBegin] = ['up', false];
      for (const connection of connections) if (connection.isSilent) close(connection);
    },
    /** Until it is restored, every connection breaks as it begins a transaction. */
    breakAtBegin: () => void (breaksAtBegin = true),
    /** Breaks the next transaction that says `after`, just before its COMMIT arrives or, with `delivers`, just after. */
    breakAtCommit: (after, delivers) => void (trap = { after, delivers }),
    stop() {
      this.cut();
      server.close();
    },
  };
}
