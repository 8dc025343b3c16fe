import { once } from 'node:events';
import net from 'node:net';
import { freePort } from '../waiting.js';

const [READY, GOODBYE] = ['Z\0\0\0\x05', 'X\0\0\0\x04'];

/** As PgBouncer in transaction mode: a client has a session only until that is idle again. For a server without passwords. */
export async function startTransactionPooler(databaseUrl) {
  const url = new URL(databaseUrl);
  const target = Number(url.port);
  const [all, idle] = [[], []];

  const server = net.createServer((client) => {
    let session;
    function take(socket) {
      session = socket.removeAllListeners('data').on('data', (bytes) => {
        if (bytes.toString('latin1').endsWith(`${READY}I`)) {
          idle.push(socket);
          session = undefined;
        }
        client.write(bytes);
      });
    }
    all.push(net.connect(target, '127.0.0.1').on('error', () => {}));
    take(all.at(-1));
    client.on('error', () => {});
    client.on('data', (bytes) => {
      if (bytes.toString('latin1') === GOODBYE) return client.end();
      if (!session) take(idle.pop());
      session.write(bytes);
    });
  });
  url.port = await freePort();
  await once(server.listen(url.port, '127.0.0.1'), 'listening');
  return {
    url: url.href,
    stop() {
      server.close();
      for (const socket of all) socket.destroy();
    },
  };
}
