const TRACKING =
  /^(utm_\w*|\w*clid|[gw]braid|gad_\w+|srsltid|igsh(id)?|mc_[ce]id|_g[al]|_kx|_(pos|sid|ss|psq|fid|v)|pr_\w+|ref|si)$/;

/** Whether a parameter is one that adverts and social sites add to a link. It never changes what a page shows. */
export function isTracking(name: string): boolean {
  return TRACKING.test(name);
}

/** The rest of the address keeps its spelling. */
export function withoutTracking(url: string): string {
  const at = url.indexOf('?');
  if (at < 0) return url;
  const kept = url
    .slice(at + 1)
    .split('&')
    .filter((pair) => !isTracking(pair.split('=')[0] ?? ''));
  return url.slice(0, at) + (kept.length > 0 ? `?${kept.join('&')}` : '');
}
