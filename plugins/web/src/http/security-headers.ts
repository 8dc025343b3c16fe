import { createHash } from 'node:crypto';
import { firebaseForBrowsers } from '@porunai/accounts/service';
import { environment } from '@porunai/kit/config/environment';
import { settings } from '@porunai/kit/config/settings';
import { pictureOrigins } from '@porunai/media/service';

type Sources = Partial<Record<'script' | 'connect' | 'frame', string[]>>;

/** What Firebase's SDK reaches for: its API, the frame behind Google's popup, and the bot check. */
function firebaseSources(): Sources {
  const firebase = firebaseForBrowsers();
  if (!firebase) return {};
  const botCheck = 'https://www.google.com/recaptcha/';
  const emulator = firebase.emulator ? [`http://${firebase.emulator}`] : [];
  return {
    script: ['https://apis.google.com', botCheck, 'https://www.gstatic.com/recaptcha/'],
    connect: [
      'https://identitytoolkit.googleapis.com',
      'https://securetoken.googleapis.com',
      botCheck,
      ...emulator,
    ],
    frame: [
      `https://${firebase.authDomain}`,
      botCheck,
      'https://recaptcha.google.com/recaptcha/',
      ...emulator,
    ],
  };
}

function razorpaySources(): string[] {
  if (!environment().razorpay) return [];
  return ['checkout', 'checkout-static-next', 'cdn', 'api', 'lumberjack', 'lumberjack-metrics'].map(
    (name) => `https://${name}.razorpay.com`,
  );
}

/** Allowed only where the shop has an id for them. The page still waits for the shopper to agree. */
function trackerSources(): { script: string[]; reports: string[] } {
  const { googleAnalyticsId, metaPixelId } = settings();
  const google = ['googletagmanager', 'google-analytics', 'analytics.google'].map(
    (name) => `https://*.${name}.com`,
  );
  const used = [
    googleAnalyticsId && { script: 'https://www.googletagmanager.com', reports: google },
    metaPixelId && { script: 'https://connect.facebook.net', reports: ['https://www.facebook.com'] },
  ].flatMap((tracker) => tracker || []);
  return { script: used.map(({ script }) => script), reports: used.flatMap(({ reports }) => reports) };
}

export function styleHashes(html: string): string[] {
  return [...html.matchAll(/<style\b[^>]*>(.*?)<\/style>/gs)].map(
    ([, css = '']) => `'sha256-${createHash('sha256').update(css).digest('base64')}'`,
  );
}

/**
 * A page's content security policy. No inline script runs, and of inline styles only those with these hashes.
 * Only a preview can be put in a frame, and only by the shop's own pages.
 */
export function policyFor(styles: string[], { isPreview }: { isPreview: boolean }): string {
  const { script = [], connect = [], frame = [] } = firebaseSources();
  const own = "'self'";
  const [gateway, trackers] = [razorpaySources(), trackerSources()];
  return Object.entries({
    'default-src': ["'none'"],
    'script-src': [own, ...script, ...gateway.slice(0, 3), ...trackers.script],
    // Razorpay's script styles the frame that it puts into the page, and no hash can foresee how.
    'style-src': [own, ...(gateway.length > 0 ? ["'unsafe-inline'"] : styles)],
    'img-src': [own, 'data:', ...pictureOrigins(), ...gateway, ...trackers.reports],
    'font-src': [own],
    'connect-src': [own, ...connect, ...gateway, ...trackers.reports],
    'frame-src': [own, 'https://www.youtube-nocookie.com', ...frame, ...gateway],
    'object-src': ["'none'"],
    'base-uri': ["'none'"],
    'form-action': [own, ...gateway],
    'frame-ancestors': [isPreview ? own : "'none'"],
  })
    .map(([directive, sources]) => [directive, ...sources].join(' '))
    .join('; ');
}

export function headersForAll(): Record<string, string> {
  return {
    'X-Content-Type-Options': 'nosniff',
    'Referrer-Policy': 'strict-origin-when-cross-origin',
    ...(environment().publicUrl.startsWith('https:') && { 'Strict-Transport-Security': 'max-age=31536000' }),
  };
}
