import { defineText } from '../../text/define-text';

export const stockText = defineText({
  'stock.title': 'Low Stock',
  'stock.threshold': 'Warn when a pack is down to',
  'stock.save': 'Save',
  'stock.product': 'Product',
  'stock.pack': 'Pack',
  'stock.left': 'Left',
  'stock.soldOut': 'Sold out',
  'stock.waiting': '{count} waiting to be told',
  'stock.add': 'Add stock',
  'stock.addTo': 'Packs to add to {pack}',
  'stock.submit': 'Add',
  'stock.reason': 'Restocked from the panel',
  'stock.added': '{pack}: {quantity} in stock',
  'stock.none': 'Nothing is running low',
  'stock.noneHint': 'Every pack on sale has more than {count} left.',
});
