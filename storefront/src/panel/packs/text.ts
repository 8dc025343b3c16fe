import { defineText } from '../../text/define-text';

/** What is said while an order's packs and prices are entered. */
export const packsText = defineText({
  'packs.search': 'Add a pack',
  'packs.example': 'halwa 1/2 kg x 3, அல்வா',
  'packs.found': 'Packs found',
  'packs.none': 'Nothing on sale has that name.',
  'packs.scanLost': 'One scan of {code} was not added. {message}',
  'packs.noCode': 'No pack on sale has the code {code}.',
  'packs.noSize': 'It does not come in that size. Choose one of these.',
  'packs.stock': '{count} in stock',
  'packs.soldOut': 'Sold out',
  'packs.madeToOrder': 'Made to order',
  'packs.short': 'Only {count} in stock',
  'packs.gone': 'No longer on sale',
  'packs.quantity': 'Quantity of {name}',
  'packs.ownPrice': 'Your own price for {name}',
  'packs.remove': 'Remove {name}',
  'packs.addBox': 'Add this box',
  'packs.each': '{price} each',

  'discount.label': 'Discount',
  'discount.example': '₹100 or 10%',
  'discount.reason': 'Reason for the discount',
});
