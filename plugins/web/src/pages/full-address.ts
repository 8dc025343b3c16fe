import { environment } from '@porunai/kit/config/environment';

export function fullAddress(path: string): string {
  return new URL(path, environment().publicUrl).href;
}
