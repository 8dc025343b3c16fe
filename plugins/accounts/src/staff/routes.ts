import { formatMessage } from '@porunai/domain/i18n/messages';
import { route, type Route } from '@porunai/kit/http/routes';
import { addMember, changeMember, listStaff, removeMember, resetSignIn } from './members';

export const staffRoutes: Route[] = [
  route('GET /api/admin/staff', async () => ({ staff: await listStaff() })),

  route('POST /api/admin/staff', ({ input }) => addMember(input)),

  route('PATCH /api/admin/staff/:id', ({ input }) => changeMember(input)),

  route('POST /api/admin/staff/:id/reset', ({ input }) => resetSignIn(input.id)),

  route('DELETE /api/admin/staff/:id', async ({ input }) => {
    await removeMember(input.id);
    return { success: true, message: formatMessage('account.deleted') };
  }),
];
