import * as z from 'zod';
import { completeCourier } from '../../delivery/couriers';
import { errorKey, line, optional, requiredLine } from '../../validation/fields';
import { isWebAddress } from '../../pages/links';

const link = line(300)
  .transform((typed) => (/^[a-z]+:/i.test(typed) ? typed : `https://${typed}`))
  // A browser's address bar gives the braces as %7B and %7D.
  .transform((typed) => typed.replace(/(\{|%7B)number(\}|%7D)/gi, '{number}'))
  .refine(
    (address) =>
      isWebAddress(address) && address.includes('.') && !/[{}]/.test(address.replaceAll('{number}', '')),
    errorKey('courier.link'),
  );

export const courier = z
  .preprocess(
    (sent: string | { name: string; link?: string | null }) =>
      typeof sent === 'string' ? { name: sent } : sent,
    z.object({ name: requiredLine(60, 'courier.name'), link: optional(link) }),
  )
  .transform(completeCourier)
  .describe(
    'A name, or `{name, link}` with `{number}` where the link takes the tracking number. Common ' +
      'couriers need no link.',
  );
