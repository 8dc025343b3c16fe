import type { listsEn } from '../en/lists';

export const lists: Record<keyof typeof listsEn, string> = {
  'quantity.label': '{name}: எண்ணிக்கை',
  'quantity.less': 'ஒன்று குறைக்க',
  'quantity.more': 'ஒன்று கூட்ட',

  'cart.added.guest': '{name} கூடையில் சேர்ந்தது!',
  'cart.added.account': '{name} கூடையில் சேர்ந்தது (கணக்கில் சேமிக்கப்பட்டது)',
  'cart.added.unsent': '{name} இந்தச் சாதனத்தின் கூடையில் மட்டும் சேர்ந்தது',
  'cart.addFailed': 'கூடையில் சேர்க்க முடியவில்லை',
  'cart.addedFewer': '{name}: கேட்டது {quantity}, சேர்க்க முடிந்தது {count} மட்டுமே.',
  'cart.packFull': 'இதை எத்தனை வாங்கலாமோ அத்தனையும் ஏற்கெனவே கூடையில் உள்ளது.',
  'cart.cartFull': 'கூடை நிரம்பிவிட்டது: ஒரு ஆர்டரில் {limit} வகைகள் வரை சேர்க்கலாம்.',

  'wishlist.toggle': 'விருப்பப் பட்டியல்: {name}',
  'wishlist.add.done': 'விருப்பப் பட்டியலில் சேர்ந்தது',
  'wishlist.add.failed': 'சேர்க்க முடியவில்லை: {message}',
  'wishlist.remove.done': 'விருப்பப் பட்டியலிலிருந்து நீக்கப்பட்டது',
  'wishlist.remove.failed': 'நீக்க முடியவில்லை: {message}',
  'wishlist.full': 'விருப்பப் பட்டியல் நிரம்பிவிட்டது: {limit} பொருட்கள் வரை வைக்கலாம்.',
};
