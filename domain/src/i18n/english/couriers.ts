/** Only staff read these. */
export const courierMessages = {
  'settings.courierRule': 'Choose recommended, cheapest or fastest',
  'settings.pickupPin': 'A PIN code has 6 digits',
  'settings.boxSide': 'Enter whole centimetres, from 1 to 200',

  'booking.noCourier': 'No courier is set up. Use the booking sheet, or see Setup → Opening checklist.',
  'booking.notPaid': 'It is not fully paid, and the courier would collect nothing.',
  'booking.early': 'Its buyer asked for a later day. Book it on that day.',
  'booking.depot':
    'If it leaves today, {name} may wait at the courier over closed days. Book it on a better day, or make today its dispatch day.',
  'booking.depotOnItsDay':
    'If it leaves today, {name} may wait at the courier over closed days. Give it a later dispatch day. To send it anyway, set it to Shipped and then book it.',
  'booking.tracked': 'It already has the tracking number {number}. Remove that to book it here.',
  'booking.numberCancelled':
    'The booking with the number {number} was cancelled. Reload the order to see its number now.',
  'booking.undecided': 'Its parcel did not arrive. First decide what to do with that parcel.',
  'booking.none': 'It is not booked with the courier.',
  'booking.unknown': 'There is no such booking.',
  'booking.wrongToken': 'The webhook’s token is wrong.',
  'booking.noAttempt': 'This parcel has no failed attempt that waits for an answer.',
  'booking.noService': 'No courier delivers this parcel to {pin}.',
  'booking.earlierStands':
    'The courier still has this parcel’s earlier booking. Cancel it on the courier’s own site and dismiss it here. Then book again.',
  'booking.numberUnknown':
    'The courier already has a tracking number for it. Enter that on the order, or book again for a new one.',
  'booking.noFile': 'The courier did not give the file. {reason}',
  'booking.notTold': 'The courier could not be told. {reason}',

  'check.notBooked': 'It is not booked. {reason}',
  'check.unfinished': 'It is booked, but something is missing. {reason}',
  'check.noLabel': 'The label: {reason}',
  'check.noPickup': 'The pickup: {reason}',
  'check.changed': 'The order changed, so its booking is cancelled. Throw its label away, and book it again.',
  'check.notCancelled': 'Its booking could not be cancelled. Cancel it on the courier’s own site. {reason}',
  'check.recalled':
    'It holds a recalled batch, so its booking is cancelled. Take those packs out, record another batch, and book it again.',
  'check.cancelledByCourier': 'The courier cancelled this booking. Book it again.',
  'check.pickupFailed': 'The courier could not pick it up. Ask the courier for a new pickup.',
  'check.attemptFailed': 'The courier could not deliver it. {remark}',
  'check.returning': 'It is coming back. When it arrives, it will be under Returned or lost parcels.',
  'check.leftAnyway':
    'The courier has this parcel, although its booking was cancelled here. Ask the courier to stop it.',
  'check.deliveredAnyway':
    'It was delivered, although its booking was cancelled here. Bring the order up to date, and check its money.',
  'check.deliveredCancelled': 'It was delivered, although the order is cancelled. Check the order’s money.',
  'check.notFollowed': 'The courier sent an update, but the order could not be changed. {reason}',
} as const;
