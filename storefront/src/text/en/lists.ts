/** Adding to the cart and the wishlist, which a product's page and its card can do. */
export const listsEn = {
  'quantity.label': 'Quantity of {name}',
  'quantity.less': 'One fewer',
  'quantity.more': 'One more',

  'cart.added.guest': '{name} added to cart!',
  'cart.added.account': '{name} added to cart (Saved to account)',
  'cart.added.unsent': '{name} added to cart locally only',
  'cart.addFailed': 'Failed to add to cart',
  'cart.packFull': 'Your cart already has as many of this pack as you can order.',
  'cart.cartFull': 'Your cart is full: an order can have {limit} different packs.',
  'cart.addedFewer': 'Only {count} of {quantity} × {name} could be added.',

  'wishlist.toggle': 'Wishlist: {name}',
  'wishlist.add.done': 'Added to wishlist',
  'wishlist.add.failed': 'Failed to add: {message}',
  'wishlist.remove.done': 'Removed from wishlist',
  'wishlist.remove.failed': 'Failed to remove: {message}',
  'wishlist.full': 'Your wishlist is full: it can have {limit} products.',
} as const;
