import { route, type Route } from '@porunai/kit/http/routes';
import { asStaff } from '../lifecycle/history';
import { courierDues } from './courier-dues';
import { importRemittance } from './import-remittance';

export const remittanceRoutes: Route[] = [
  route('POST /api/admin/remittances/import', ({ input, caller }) =>
    importRemittance(input, asStaff(caller)),
  ),
  route('GET /api/admin/remittances/due', courierDues),
];
