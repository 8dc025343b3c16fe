import type { Operation } from '@porunai/domain/api/reference/openapi';

function quoted(text: string): string {
  return `'${text.replaceAll("'", `'\\''`)}'`;
}

function bodyOptions({ requestBody }: Operation): string[] {
  const contents = Object.entries(requestBody?.content ?? {});
  const [type, { example } = {}] = contents.find(([, content]) => content.example) ?? [];
  const fields = Object.entries(example ?? {});
  if (fields.length === 0) return [];
  if (type === 'application/json')
    return [
      `-H 'Content-Type: ${type}'`,
      `-d ${quoted(JSON.stringify(example, null, 2).replaceAll('\n', '\n  '))}`,
    ];
  const option = type === 'multipart/form-data' ? '-F' : '-d';
  return fields.map(
    ([name, value]) =>
      `${option} ${quoted(`${name}=${typeof value === 'string' ? value : JSON.stringify(value)}`)}`,
  );
}

/** An operation's example as a command. */
export function curlFor(origin: string, method: string, path: string, operation: Operation): string {
  const given = operation.parameters.filter(({ example }) => example !== undefined);
  const filled = path.replace(/\{(\w+)\}/g, (_, name: string) =>
    encodeURIComponent(String(given.find((one) => one.name === name)?.example)),
  );
  const query = new URLSearchParams(
    given
      .filter((one) => one.in === 'query')
      .map(({ name, example }): [string, string] => [name, String(example)]),
  ).toString();
  const headers = operation.parameters.filter((one) => one.in === 'header');
  const isFile = operation.responses[200]?.content?.['application/pdf'];
  return [
    `curl ${method === 'GET' ? '' : `-X ${method} `}${quoted(origin + filled + (query && `?${query}`))}`,
    ...operation.security.map(() => `-H "Authorization: Bearer $TOKEN"`),
    ...headers.map(({ name }) => `-H "${name}: ${name === 'Idempotency-Key' ? '$KEY' : '$SIGNED'}"`),
    ...bodyOptions(operation),
    ...(isFile ? ['-OJ'] : []),
  ].join(' \\\n  ');
}
