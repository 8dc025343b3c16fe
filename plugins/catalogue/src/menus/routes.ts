import { route, type Route } from '@porunai/kit/http/routes';
import { currentMenus } from './read-model';

export const menuRoutes: Route[] = [route('GET /api/menus', currentMenus)];
