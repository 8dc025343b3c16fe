import type { Visibility, VisibilityNote } from '@porunai/domain/api/catalogue/visibility';
import { emptyPlaceholders } from '@porunai/domain/settings/placeholders';
import { placeholders, shownFaq } from '../content/help-pages';
import type { Stored } from '../entries/stored';
import { findListing } from '../read-model/products';
import { homeBanners, homeTestimonials, reviewsOf, ROOM } from '../read-model/selection';
import { hidden, shown } from './notes';
import { sectionNote } from './site';

function isAmong(entries: { _id: string }[], id: string): boolean {
  return entries.some(({ _id }) => _id === id);
}

export function bannerVisibility({ documentId, active }: Stored['banner']): Visibility {
  const section = sectionNote('Banners');
  if (section) return hidden(section.label, section.reason);
  if (isAmong(homeBanners(), documentId)) return shown();
  if (!active) return hidden('Switched off', 'Shoppers cannot see it until you turn Shown on.');
  return hidden(
    'No room',
    `The home page shows the first ${ROOM.banners} banners. Give it a lower position, or switch another off.`,
  );
}

function whyNoReview(id: string, productId: string): string | undefined {
  if (!findListing(productId)) return 'Its product is not on sale.';
  if (!isAmong(reviewsOf(productId), id)) return `A product’s page shows its newest ${ROOM.reviews} reviews.`;
}

export function testimonialVisibility({ documentId, product }: Stored['testimonial']): Visibility {
  const reason = product && whyNoReview(documentId, product.documentId);
  const asReview = reason ? [{ label: 'Not shown as a review', reason }] : [];
  const section = sectionNote('Testimonials');
  if (!section && isAmong(homeTestimonials(), documentId)) return shown(...asReview);
  const [label, noRoom] = [
    'Not on the home page',
    section?.reason ?? `The home page shows the newest ${ROOM.testimonials} testimonials.`,
  ];
  if (product && !reason) return shown({ label, reason: `${noRoom} This one is on its product’s page.` });
  return hidden(label, noRoom, asReview);
}

/** In either language. */
function linesLeftOut(entry: Stored['faq' | 'policy']): VisibilityNote | undefined {
  const empty = new Set(emptyPlaceholders(JSON.stringify(entry), placeholders(false)));
  if (empty.size === 0) return undefined;
  return {
    label: 'Some lines are left out',
    reason: `A line that quotes an empty setting is left out until the admin fills it in: ${[...empty].join(', ')}.`,
  };
}

export function faqVisibility(faq: Stored['faq']): Visibility {
  const note = linesLeftOut(faq);
  return note && !shownFaq(faq) ? hidden('Left out', note.reason) : shown(note);
}

export function policyVisibility(policy: Stored['policy']): Visibility {
  return shown(linesLeftOut(policy));
}
