import type { Settings } from './settings';

/** Who is told about a visit, if the shopper agrees. Empty where the shop uses neither. */
export function trackerNames({
  googleAnalyticsId,
  metaPixelId,
}: Pick<Settings, 'googleAnalyticsId' | 'metaPixelId'>): string {
  return [googleAnalyticsId && 'Google', metaPixelId && 'Meta'].filter(Boolean).join(' & ');
}
