/** What a shopper may be told. */
export const freshnessMessages = {
  'fresh.only': '{name} does not keep long, so it is delivered only {where}.',
  'fresh.nowhere': '{name} does not keep long enough to be sent by courier.',
  'fresh.none': '{name} would not arrive fresh at this address.',
  'fresh.some': 'Only {most} of {name} would arrive fresh at this address.',
  'fresh.tooLate': 'It cannot arrive so soon. The first day that we can promise is {day}.',
  'kitchen.full': 'We can make only {kilos} kg of {name} in a day. Please order less, or contact us.',
  'stock.leftFresh': '{name} has {available} left that would arrive fresh',
} as const;

export const batchMessages = {
  'fresh.onDay': '{name} may not arrive fresh if it leaves on {day}.',
  'fresh.betterDay': 'It can leave on {day}.',
  'product.dailyKilos': 'Kilos a day must be from 0.1 to 1,00,000.',
  'batch.code': 'Enter the batch’s code, of up to 40 characters',
  'batch.madeOn': 'Enter the day on which the batch was made',
  'batch.future': 'A batch cannot be made on a day that has not come',
  'batch.bestBefore': 'The best-before day cannot be before the day it was made',
  'batch.unknown': 'There is no batch with this code.',
  'batch.differs':
    'Batch {code} of this pack was made on {madeOn}, and has other dates. Use its dates, or another code.',
  'batch.recalled': 'Batch {code} is recalled.',
  'batch.expired': 'Batch {code} is past its best-before day when this order leaves.',
  'batch.notFresh': 'Batch {code} may not arrive fresh at this address.',
  'batch.noneFree':
    'Only {available} of those packs are in stock. The others are sold, or kept for other orders.',
  'batch.notHeld': 'This order has only {most} of those packs still to send. Look at its batches again.',
  'batch.same': 'Choose another batch',
  'batch.cannotLeave':
    'Batch {code} of {name} is recalled. Take those packs out and record another batch, or refund them.',
  'batch.pastDate':
    'Batch {code} of {name} would be past its best-before day, {day}, when it arrives. Record another batch, or a manager can choose “Send it anyway” on the order.',
  'batch.shortDated': 'Batch {code} of {name} would arrive with little of its shelf life left.',
  'batch.replaced':
    'The shop changed this order’s batch today: {note}. Check that the parcel has the new packs.',
  'fresh.depotIf': 'If it leaves today, {name} may wait at the courier over closed days.',
  'fresh.depotNow': '{name} left today, and may wait at the courier over closed days.',
  'fresh.missed': 'The buyer asked for it by {wanted}, but it may arrive as late as {day}.',
  'batch.notStopped': 'Stop the sale of this batch before you tell its buyers.',
  'batch.noDeal':
    'A deal is for a batch that is too old to offer, but can still arrive by its best-before day. This one is not, or has no packs left.',
  'stickers.boxDate': 'Enter the earliest best-before day of the packs in the box',
  'stickers.boxUnknown': 'The shop cannot tell what is in this box. Every pack in it must be on sale.',
  'stickers.count': 'Enter a number of stickers from 1 to 500',
  'stickers.sheet': 'Choose the size of your stickers',
  'stickers.skip': 'Enter a number that is less than the stickers on one sheet',
  'stickers.tooSmall':
    'This product’s words or barcode do not fit on a sticker of this size. Choose a larger one.',
  'batch.short': 'Batch {code} has only {available} left.',
} as const;
