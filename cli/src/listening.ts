import { once } from 'node:events';
import type http from 'node:http';
import type net from 'node:net';
import { environment } from '@porunai/kit/config/environment';
import { StartError } from '@porunai/kit/config/start-error';

const DRAIN_SECONDS = 20;
/** Connections that may wait to be accepted. Beyond Node's 511, a rush's would be dropped, and try again only seconds later. */
const BACKLOG = 4096;

export async function listen(server: net.Server): Promise<void> {
  const { host, port } = environment();
  try {
    await once(server.listen(port, host, BACKLOG), 'listening');
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'EADDRINUSE')
      throw new StartError(`Port ${port} is in use: stop what is using it, or set PORT to another.`);
    if (code === 'EACCES')
      throw new StartError(`This user may not use port ${port}: set PORT to 1024 or higher.`);
    throw new StartError(
      `HOST must be an address of this machine, such as 127.0.0.1 or 0.0.0.0, not "${host}".`,
    );
  }
}

/** Counts a server's requests. The function it gives stops taking new ones and waits for those in flight. */
export function drainable(server: http.Server): () => Promise<void> {
  const inFlight = new Set<http.ServerResponse>();
  let onEmpty: (() => void) | undefined;
  server.prependListener('request', (_request, response) => {
    inFlight.add(response);
    if (onEmpty) response.shouldKeepAlive = false;
    response.on('close', () => {
      inFlight.delete(response);
      if (inFlight.size === 0) onEmpty?.();
    });
  });

  return () =>
    new Promise((resolve) => {
      onEmpty = resolve;
      server.close();
      for (const response of inFlight) response.shouldKeepAlive = false;
      setTimeout(resolve, inFlight.size === 0 ? 0 : DRAIN_SECONDS * 1000);
    });
}
