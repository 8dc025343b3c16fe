import { environment } from '@porunai/kit/config/environment';
import { demoCourier } from './demo';
import { CourierError, type CourierProvider } from './provider';
import { shiprocket } from './shiprocket/provider';

function available(): CourierProvider[] {
  const { shiprocket: account, demo } = environment();
  return [...(account ? [shiprocket] : []), ...(demo ? [demoCourier] : [])];
}

/** The one that new bookings go to. */
export function currentProvider(): CourierProvider | undefined {
  return available()[0];
}

export function courierName(): string | undefined {
  return currentProvider()?.title;
}

export function providerNamed(name: string): CourierProvider {
  const provider = available().find((one) => one.name === name);
  if (!provider) throw new CourierError('Its courier is no longer set up.', 'notSetUp');
  return provider;
}
