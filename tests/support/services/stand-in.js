import { once } from 'node:events';
import http from 'node:http';
import { buffer } from 'node:stream/consumers';
import { freePort } from '../waiting.js';

/** A local server that plays an outside service. `answer` gets each request with its body, and gives [status, JSON or bytes]. */
export async function standIn(answer) {
  const server = http.createServer(async (request, response) => {
    const [status, body] = await answer(request, await buffer(request));
    if (!Buffer.isBuffer(body)) response.setHeader('Content-Type', 'application/json');
    response.writeHead(status).end(Buffer.isBuffer(body) ? body : JSON.stringify(body));
  });
  // On a busy machine, the default of 5 s could close a connection that the shop has just sent into.
  server.keepAliveTimeout = 65_000;
  const port = await freePort();
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return { url: `http://127.0.0.1:${port}`, stop: () => server.close().closeAllConnections() };
}
