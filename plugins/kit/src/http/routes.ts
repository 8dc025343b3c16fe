import type { Access, Call } from '@porunai/domain/api/call';
import {
  contract,
  type Answer,
  type CallName,
  type CheckedInput,
  type Contract,
  type OutlineAnswer,
} from '@porunai/domain/api/contract';
import type { Person } from '@porunai/domain/staff/roles';

/** Who is asking, as their token says. */
export interface Caller extends Person {
  id: string;
  name: string;
  email: string | null;
  phone: string | null;
  /** For the holder of a private link: the order that it opens. */
  link?: { orderId: string; version: number };
}

export interface RequestContext {
  /** The network address of the client. */
  address: string;
  /** The request came through a proxy that TRUST_PROXY doesn't name, so `address` is the proxy's. */
  isProxyUnknown?: boolean;
  token: string | undefined;
  /** A mark that is the same for each request from one browser. Asking for it sets a cookie. */
  browser(): string;
  header(name: string): string | undefined;
}

type Given<Name extends CallName> = Contract[Name] extends { isWholeList: true }
  ? Iterable<Extract<Answer<Name>, unknown[]>[number]>
  : Answer<Name> | OutlineAnswer<Name>;

type CallerOf<Who extends Access> = Who extends 'anyone'
  ? null
  : Who extends 'signedInOrGuest'
    ? Caller | null
    : Caller;

type Handler<Name extends CallName> = (
  request: RequestContext & {
    input: CheckedInput<Name>;
    caller: CallerOf<Contract[Name]['access']>;
  },
) => Given<Name> | Promise<Given<Name>>;

export interface Route {
  name: CallName;
  call: Call;
  handle(request: RequestContext & { input: unknown; caller: Caller | null }): unknown;
}

/** Binds a handler to a call of the contract. The dispatcher checks access and input before it runs. */
export function route<Name extends CallName>(name: Name, handler: Handler<NoInfer<Name>>): Route {
  return { name, call: contract[name], handle: handler as Route['handle'] };
}
