import ip from 'ipaddr.js';

/**
 * `device` is an IPv6 /64, and `line` an IPv6 /56: one home or office. `shared` is an IPv4 address or an IPv6 /48,
 * behind which a mobile network puts thousands of people. `provider` is an IPv4 /24 or an IPv6 /32.
 */
export type NetworkSize = 'device' | 'line' | 'shared' | 'provider';

export interface Network {
  size: NetworkSize;
  name: string;
}

const PREFIX_BITS: Record<'ipv4' | 'ipv6', Partial<Record<NetworkSize, number>>> = {
  ipv4: { shared: 32, provider: 24 },
  ipv6: { device: 64, line: 56, shared: 48, provider: 32 },
};

/** The networks that an address is in, the narrowest first. */
export function networksOf(address: string): Network[] {
  if (!ip.isValid(address)) return [{ size: 'shared', name: address }];
  const parsed = ip.process(address);
  const bytes = parsed.toByteArray();
  return Object.entries(PREFIX_BITS[parsed.kind()]).map(([size, bits]) => {
    const first = ip.fromByteArray(bytes.map((byte, at) => (at < bits / 8 ? byte : 0))).toString();
    return { size: size as NetworkSize, name: bits === bytes.length * 8 ? first : `${first}/${bits}` };
  });
}

/** All that one subscriber can choose their address from: an IPv6 /56, or one IPv4 address. */
export function lineOf(address: string): string {
  return networksOf(address).find(({ size }) => size !== 'device')?.name ?? address;
}
