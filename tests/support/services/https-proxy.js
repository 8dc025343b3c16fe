import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import http from 'node:http';
import https from 'node:https';
import { freePort } from '../waiting.js';

/** Ends TLS in front of the shop on a port, with a certificate of its own. It adds X-Forwarded-For, and nothing else. */
export async function startHttpsProxy(shopPort) {
  const request = 'req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=localhost -keyout - -out -';
  const pem = execFileSync('openssl', request.split(' '), { stdio: 'pipe' });
  const server = https.createServer({ key: pem, cert: pem }, (asked, answer) => {
    const headers = { ...asked.headers, 'x-forwarded-for': asked.socket.remoteAddress };
    const onward = { host: '127.0.0.1', port: shopPort, method: asked.method, path: asked.url, headers };
    asked.pipe(
      http
        .request(onward, (reply) => reply.pipe(answer.writeHead(reply.statusCode, reply.headers)))
        .on('error', () => answer.destroy()),
    );
  });
  const port = await freePort();
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return { url: `https://127.0.0.1:${port}`, stop: () => server.close().closeAllConnections() };
}
