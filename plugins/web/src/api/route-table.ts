import { contract, type CallName } from '@porunai/domain/api/contract';
import { splitCallName } from '@porunai/domain/api/request';
import { allRoutes } from '@porunai/kit/define-plugin';
import { environment } from '@porunai/kit/config/environment';
import type { Route } from '@porunai/kit/http/routes';
import createRouter, { type HTTPMethod } from 'find-my-way';

export interface Match {
  route: Route;
  params: Record<string, string | undefined>;
}

const router = createRouter({ ignoreTrailingSlash: true, maxParamLength: 500 });
const byName = new Map<CallName, Route>();

export function buildRouteTable(): void {
  for (const route of allRoutes()) {
    byName.set(route.name, route);
    if (route.call.demoOnly && !environment().demo) continue;
    const { method, path } = splitCallName(route.name);
    const spellings = route.call.bare ? [path, path.slice('/api'.length)] : [path];
    for (const spelling of spellings) router.on(method, spelling, () => undefined, route);
  }
  // Fails the boot if a call has no handler.
  (Object.keys(contract) as CallName[]).forEach(routeNamed);
}

export function routeNamed(name: CallName): Route {
  const route = byName.get(name);
  if (!route) throw new Error(`No plugin handles ${name}`);
  return route;
}

export function matchRoute(method: string, path: string): Match | null {
  const found = router.find((method === 'HEAD' ? 'GET' : method) as HTTPMethod, path);
  return found && { route: found.store as Route, params: found.params };
}
