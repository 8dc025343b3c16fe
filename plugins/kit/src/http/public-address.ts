import ipaddr from 'ipaddr.js';

/** Set aside for benchmarks, and used inside some networks. The library takes it for public. */
const BENCHMARKING = ipaddr.IPv4.parseCIDR('198.18.0.0/15');
/** The only part of IPv6 that is in use on the internet. Those that wrap an IPv4 address are outside it, or have a range of their own. */
const GLOBAL = ipaddr.IPv6.parseCIDR('2000::/3');

/** Whether an IP address is on the open internet, and not this machine's, its network's or its cloud's. */
export function isPublicAddress(text: string): boolean {
  if (!ipaddr.isValid(text)) return false;
  const address = ipaddr.parse(text);
  if (address.range() !== 'unicast') return false;
  return address instanceof ipaddr.IPv4 ? !address.match(BENCHMARKING) : address.match(GLOBAL);
}
