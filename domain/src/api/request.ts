import type { Method } from './call';

export function splitCallName(name: string): { method: Method; path: string } {
  const [method, path] = name.split(' ') as [Method, string];
  return { method, path };
}

/** The HTTP request for a call. The query is in a fixed order, so the address can serve as a cache key. */
export function requestFor(name: string, input: object): { method: Method; url: string; body?: object } {
  const { method, path } = splitCallName(name);
  const rest = new Map<string, unknown>(Object.entries(input));
  const url = path.replace(/:(\w+)/g, (_, parameter: string) => {
    const value = String(rest.get(parameter));
    rest.delete(parameter);
    return encodeURIComponent(value);
  });
  if (method !== 'GET') return { method, url, body: Object.fromEntries(rest) };

  const query = new URLSearchParams();
  for (const key of [...rest.keys()].sort()) {
    for (const value of [rest.get(key) ?? []].flat()) query.append(key, String(value));
  }
  const search = query.toString();
  return { method, url: search ? `${url}?${search}` : url };
}
