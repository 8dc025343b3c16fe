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
  'batch.short': 'Batch {code} has only {available} left.',
} as const;
