import { trackerNames } from '@porunai/domain/settings/trackers';
import { useShop } from '../../api/use-call';
import { stored } from '../../browser/storage';

export const REFUSED = 'no';

/** `no`, or the names that the shopper agreed to. So a shop that adds a tracker asks again. */
export const choice = stored('localStorage', 'trackingConsent', (text) => text);

export function useHasAgreed(): boolean {
  const [names, chosen] = [trackerNames(useShop()), choice.use()];
  return names !== '' && names.split(' & ').every((name) => chosen?.includes(name));
}
