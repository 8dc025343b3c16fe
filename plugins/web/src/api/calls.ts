import { callerOf, editorOf } from '@porunai/accounts/service';
import { isForStaff } from '@porunai/domain/api/call';
import type { CallName } from '@porunai/domain/api/contract';
import type { FileAnswer } from '@porunai/domain/api/file';
import { check } from '@porunai/domain/validation/fields';
import { can } from '@porunai/domain/staff/roles';
import { settings } from '@porunai/kit/config/settings';
import { linkHolderOf } from '@porunai/kit/http/order-links';
import { isDatabaseDown, unavailable } from '@porunai/kit/db/outage';
import { invalid, notSignedIn, ApiError } from '@porunai/kit/http/errors';
import { assertCan, withoutPermissions } from '@porunai/kit/http/permissions';
import { consumeRateLimit, type RateLimit } from '@porunai/kit/http/rate-limits';
import type { Caller, RequestContext, Route } from '@porunai/kit/http/routes';
import { withLocale } from '@porunai/kit/http/locale';
import type { Context } from 'koa';
import { callKey, sendCached } from '../cache-middleware';
import { browserMark } from '../http/browser-mark';
import { clientAddress, isProxyUnknown } from '../http/client-address';
import { readFormBody, WITH_CATALOGUE, WITH_ONE_PICTURE, WITH_PICTURES } from './form-body';
import { FormFiles } from './form-files';
import { readJsonBody, readText, WITH_BATCH } from './json-body';
import { jsonReply, replyOf, sendFile, sendReply } from '../http/reply';
import { bearerToken, isRead } from '../http/request';
import { routeNamed, type Match } from './route-table';
import { jsonPieces, sendWholeList } from './whole-lists';

/** Counted before the form is read, since that takes memory and any shopper may send one. */
const SHOPPERS_PICTURES: RateLimit = { name: 'shoppers’ pictures', limit: 20, perSeconds: 60 * 60 };

async function authorize({ call }: Route, ctx: Context): Promise<Caller | null> {
  if (call.access === 'anyone') return null;
  if (call.access === 'signedInOrGuest' && !bearerToken(ctx) && settings().guestCheckout) return null;
  const holder = call.access === 'buyer' && linkHolderOf(bearerToken(ctx));
  const caller = holder || (await callerOf(bearerToken(ctx)));
  if (!caller) {
    const editor = call.access === 'editor' && (await editorOf(bearerToken(ctx)));
    if (editor) return editor;
    throw notSignedIn();
  }
  const { permission } = call;
  if (permission && (isForStaff(call) || call.staffWhen?.(ctx.query))) assertCan(caller, permission);
  return permission && can(caller, permission) ? caller : withoutPermissions(caller);
}

async function readBody({ call }: Route, ctx: Context, files: FormFiles): Promise<object> {
  if (call.takesSignedBody) return { body: await readText(ctx, call.takesBatches && WITH_BATCH) };
  if (call.takesForm)
    return { ...ctx.query, ...Object.fromEntries(new URLSearchParams(await readText(ctx))) };
  if (call.takesCatalogue && ctx.is('multipart')) return readFormBody(ctx, WITH_CATALOGUE, files);
  if (call.takesOnePicture && ctx.is('multipart')) return readFormBody(ctx, WITH_ONE_PICTURE, files);
  return call.takesPictures && ctx.is('multipart')
    ? readFormBody(ctx, WITH_PICTURES, files)
    : readJsonBody(ctx, call);
}

async function run(
  route: Route,
  sent: object,
  caller: Caller | null,
  facts: RequestContext,
): Promise<unknown> {
  const checked = check(route.call.input, sent);
  if (!checked.ok) throw invalid(checked.errors);
  return route.handle({ ...facts, caller, input: checked.value });
}

/** A cached call is told nothing about who asked, so its answer can't hold anything personal. */
function runPublic(route: Route, sent: object): Promise<unknown> {
  if (!route.call.cached) throw new Error(`${route.name} is not a public call`);
  return run(route, sent, null, {
    address: '',
    token: undefined,
    browser: () => '',
    header: () => undefined,
  });
}

/** Parameters that the call doesn't read, such as a tracker's, can't change its answer, and get no copy of their own. */
function cacheKeyOf({ url, path, query }: Context, { call }: Route): string {
  const { shape } = call.input as { shape?: object };
  const sent = Object.entries(query);
  const read = sent.filter(([name]) => !shape || name === 'lang' || Object.hasOwn(shape, name));
  if (read.length === sent.length) return callKey(url);
  return callKey(read.length > 0 ? `${path} ${JSON.stringify(read)}` : path);
}

/** Access first, then the body, then the input's rules, then the handler. */
export async function answerCall(ctx: Context, { route, params }: Match): Promise<void> {
  ctx.state.pattern = route.name.slice(route.name.indexOf('/'));
  ctx.state.onlyReads = route.call.onlyReads;
  const status = route.call.status ?? 200;
  if (route.call.isWholeList)
    return sendWholeList(ctx, route.name, 'json', async () =>
      jsonPieces((await runPublic(route, {})) as unknown[]),
    );
  if (route.call.cached) {
    return sendCached(ctx, cacheKeyOf(ctx, route), async () =>
      jsonReply(status, await runPublic(route, { ...ctx.query, ...params })),
    );
  }
  if (isDatabaseDown()) throw unavailable();
  // Mail programs look at a link with HEAD before anyone has opened it. That must not use it up.
  if (status === 303 && ctx.method === 'HEAD') return sendReply(ctx, jsonReply(200, {}), 'private');
  const caller = await authorize(route, ctx);
  if (caller && route.call.takesOnePicture && ctx.is('multipart'))
    await consumeRateLimit(SHOPPERS_PICTURES, caller.id);
  const files = new FormFiles();
  const handle = (sent: object): Promise<unknown> =>
    run(route, { ...sent, ...params }, caller, {
      address: clientAddress(ctx.req),
      isProxyUnknown: isProxyUnknown(ctx.req),
      token: bearerToken(ctx),
      browser: () => browserMark(ctx),
      header: (name) => ctx.get(name) || undefined,
    });
  let answer: unknown;
  try {
    const sent = isRead(ctx) ? ctx.query : await readBody(route, ctx, files);
    // What the staff read they may save again, so it is never translated.
    answer = await (isForStaff(route.call) ? withLocale('en', () => handle(sent)) : handle(sent));
  } finally {
    await files.remove();
  }
  if (route.call.givesFile) return sendFile(ctx, answer as FileAnswer);
  if (route.call.givesText) return sendReply(ctx, replyOf(status, 'text', answer as string), 'private');
  if (status === 303) ctx.set('Location', (answer as { location: string }).location);
  return sendReply(ctx, jsonReply(status, answer), 'private');
}

/** How a page makes a call, without HTTP. Null stands for a refusal. */
export async function loadCall(name: CallName, input: object): Promise<unknown> {
  try {
    return await runPublic(routeNamed(name), input);
  } catch (error) {
    if (error instanceof ApiError) return null;
    throw error;
  }
}
