import * as z from 'zod';
import { email, mobile, optional } from '../../validation/fields';
import type { Calls } from '../call';
import { failureCause } from './panel';

export const SERVICES = ['mail', 'sms', 'whatsapp', 'razorpay', 'firebase', 'cloudinary', 'courier'] as const;
export type Service = (typeof SERVICES)[number];

export const SHOP_DETAILS = [
  'legalName',
  'address',
  'homeDistrict',
  'contactPhone',
  'contactEmail',
  'grievanceOfficer',
  'fssai',
] as const;

const serviceFault = z.object({
  cause: failureCause,
  detail: z.string().describe('The codes that the service answered with.'),
});
export type ServiceFault = z.output<typeof serviceFault>;

const serviceTest = z.object({ at: z.iso.datetime(), fault: serviceFault.nullable() });
export type ServiceTest = z.output<typeof serviceTest>;

const setupStatus = z.object({
  steps: z.array(
    z.object({
      name: z.enum([
        ...(['details', 'brand', 'payment', 'signIn', 'mail', 'policies'] as const),
        ...(['product', 'redirects', 'twoStep', 'proxy'] as const),
      ]),
      isDone: z.boolean(),
    }),
  ),
  missingDetails: z.array(z.enum(SHOP_DETAILS)),
  services: z
    .array(z.object({ name: z.enum(SERVICES), isSetUp: z.boolean(), lastTest: serviceTest.nullable() }))
    .describe('`lastTest` is null until the service is tested with the settings that it has now.'),
  lacksWebhook: z.boolean(),
});
export type SetupStatus = z.output<typeof setupStatus>;

export const setupCalls = {
  'GET /api/admin/opening': {
    summary: 'Get the opening checklist',
    access: 'staff',
    permission: 'settings.manage',
    input: z.object({}),
    answer: setupStatus,
  },
  'POST /api/admin/opening/policies': {
    summary: 'Mark the policies as read',
    access: 'staff',
    permission: 'settings.manage',
    input: z.object({}),
    answer: setupStatus,
  },
  'POST /api/admin/opening/redirects': {
    summary: 'Say that the shop needs no redirects',
    access: 'staff',
    permission: 'settings.manage',
    input: z.object({}),
    answer: setupStatus,
  },
  'POST /api/admin/opening/test': {
    summary: 'Test an outside service',
    description:
      'An SMS needs `phone`. A mail without `email` goes to the admin. `fault` is null if it worked.',
    access: 'staff',
    permission: 'settings.manage',
    input: z.object({ service: z.enum(SERVICES), email: optional(email), phone: optional(mobile) }),
    answer: serviceTest,
  },
} satisfies Calls;
