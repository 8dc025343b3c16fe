import type { Client, QueryConfig } from 'pg';

// Most of a checkout's cost is waking PostgreSQL for each statement, and its planning each one anew.

const MOST_PREPARED = 200;
/** A longer list of rows is an import's, and seldom comes twice in one length. */
const MOST_VALUES = 100;

type Sent = QueryConfig & { isRoutine?: boolean };

const names = new Map<string, string>();

/** An insert has one plan whatever its values. Of other statements, only `routine()` says so. */
function nameFor({ text, values = [], isRoutine }: Sent): string | undefined {
  if (!(isRoutine ?? text.startsWith('insert into ')) || values.length > MOST_VALUES) return undefined;
  if (!names.has(text) && names.size < MOST_PREPARED) names.set(text, `porunai_${names.size}`);
  return names.get(text);
}

/** Statements that start together go out in one packet, and those that come again and again are prepared once. */
export function sendThriftily(client: Client): void {
  const send = client.query.bind(client) as (sent: Sent | string, ...rest: unknown[]) => unknown;
  const socket = client.connection.stream;
  client.query = ((sent: Sent | string, ...rest: unknown[]) => {
    socket.cork();
    process.nextTick(() => socket.uncork());
    if (typeof sent !== 'string') sent.name ??= nameFor(sent);
    return send(sent, ...rest);
  }) as Client['query'];
}
