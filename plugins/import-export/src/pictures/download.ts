import dns from 'node:dns';
import type { IncomingMessage } from 'node:http';
import https from 'node:https';
import net from 'node:net';
import { MAX_PICTURE_BYTES, MAX_PICTURE_MB } from '@porunai/domain/catalogue/picture-limits';
import { ApiError } from '@porunai/kit/http/errors';
import { importMessage, type ImportMessageKey } from '../import/messages';
import { isPublicAddress } from './public-address';

const MAX_REDIRECTS = 5;

interface FetchRules {
  mayConnect(ipAddress: string): boolean;
  seconds: number;
  /** Certificates to trust in place of the system's. */
  ca?: string;
}

const RULES: FetchRules = { mayConnect: isPublicAddress, seconds: 20 };

function downloadError(key: ImportMessageKey, address: string, cause = ''): ApiError {
  return new ApiError(400, 'BAD_PICTURE', importMessage(key, { address: address.slice(0, 200), cause }));
}

/** Refuses what can be told from the address alone. Node looks no name up for a host that is an IP address. */
export function checkedUrl(address: string, base?: URL, { mayConnect } = RULES): URL {
  const url = URL.canParse(address, base?.href) ? new URL(address, base) : undefined;
  if (url?.protocol !== 'https:') throw downloadError('notHttps', address);
  const host = url.hostname.replace(/^\[|\]$/g, '');
  if (net.isIP(host) && !mayConnect(host)) throw downloadError('notPublic', address);
  return url;
}

/** The socket connects to the very addresses that were judged, so a name can't answer one way to the check and another to it. */
function checkedLookup(url: URL, { mayConnect }: FetchRules): net.LookupFunction {
  return (host, options, done) =>
    dns.lookup(host, { ...options, all: true }, (error, found) => {
      const first = found?.[0];
      if (error || !first) done(error ?? new Error('no address'), '');
      else if (!found.every(({ address }) => mayConnect(address)))
        done(downloadError('notPublic', url.href), '');
      else if (options.all) done(null, found);
      else done(null, first.address, first.family);
    });
}

function get(url: URL, signal: AbortSignal, rules: FetchRules): Promise<IncomingMessage> {
  const headers = { Accept: 'image/webp,image/jpeg,image/png,image/*', 'User-Agent': 'Porunai' };
  return new Promise((resolve, reject) => {
    // No shared agent, whose open sockets were not judged.
    https
      .get(url, { agent: false, lookup: checkedLookup(url, rules), ca: rules.ca, headers, signal }, resolve)
      .on('error', reject);
  });
}

async function bodyOf(response: IncomingMessage): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of response as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size > MAX_PICTURE_BYTES) throw new Error(`it is larger than ${MAX_PICTURE_MB} MB`);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

async function follow(address: string, signal: AbortSignal, rules: FetchRules): Promise<Buffer> {
  let url = checkedUrl(address, undefined, rules);
  for (let redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
    const response = await get(url, signal, rules);
    const { statusCode = 0, headers } = response;
    if (statusCode === 200) return bodyOf(response);
    response.destroy();
    if (statusCode < 300 || statusCode >= 400 || !headers.location)
      throw new Error(`the site answered ${statusCode}`);
    url = checkedUrl(headers.location, url, rules);
  }
  throw new Error('it redirects too often');
}

/** The bytes at a public https address. Every failure is an ApiError that says why. */
export async function downloadPicture(address: string, rules = RULES): Promise<Buffer> {
  const signal = AbortSignal.timeout(rules.seconds * 1000);
  try {
    return await follow(address, signal, rules);
  } catch (error) {
    if (error instanceof ApiError) throw error;
    const { code, message } = error as NodeJS.ErrnoException;
    const cause = code ? `the site could not be reached (${code})` : message;
    throw downloadError(
      'notFetched',
      address,
      signal.aborted ? `it took more than ${rules.seconds} seconds` : cause,
    );
  }
}
