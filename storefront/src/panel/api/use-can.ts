import { can, type Permission } from '@porunai/domain/staff/roles';
import { useUser } from '../../api/session';

export type Can = (permission: Permission) => boolean;

/** It only decides what to show: the server checks every call. */
export function useCan(): Can {
  const user = useUser();
  return (permission) => can(user, permission);
}
