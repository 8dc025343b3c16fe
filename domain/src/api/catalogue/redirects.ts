import * as z from 'zod';
import { line, optional, requiredLine, yesOrNo } from '../../validation/fields';
import type { Calls } from '../call';
import { paged } from '../shop/panel';

const redirect = z.object({ _id: z.string(), from: z.string(), to: z.string() });
export type ServedRedirect = z.output<typeof redirect>;

const missingAddress = z.object({
  path: z.string(),
  count: z.number(),
  lastDay: z.iso.date().describe('India’s date.'),
  suggestion: z.object({ name: z.string(), to: z.string() }).describe('The page that its words fit best.'),
});
export type MissingAddress = z.output<typeof missingAddress>;

const redirectImport = z.object({
  redirects: z.number().describe('How many were added or changed, or in a dry run would be.'),
  problems: z
    .array(z.object({ row: z.number(), message: z.string() }))
    .describe('The first 100 rows that were left out, of `problemCount`.'),
  problemCount: z.number(),
});
export type RedirectImport = z.output<typeof redirectImport>;

export const redirectCalls = {
  'GET /api/redirects': {
    summary: 'List redirects',
    description: 'Newest first.',
    access: 'staff',
    permission: 'content.manage',
    input: paged,
    answer: z.object({ redirects: z.array(redirect), total: z.number() }),
  },
  'POST /api/redirects': {
    summary: 'Add or change a redirect',
    description: 'It changes the redirect that has this `from`, if there is one.',
    access: 'staff',
    permission: 'content.manage',
    status: 201,
    input: z.object({ from: requiredLine(2000, 'redirect.from'), to: requiredLine(2000, 'redirect.to') }),
    answer: redirect,
  },
  'DELETE /api/redirects/:id': {
    summary: 'Delete a redirect',
    access: 'staff',
    permission: 'content.manage',
    input: z.object({ id: line(100) }),
    answer: z.object({ success: z.literal(true), message: z.string() }),
  },
  'POST /api/redirects/import': {
    summary: 'Import redirects from a spreadsheet',
    refusals: ['400 UNREADABLE_FILE'],
    access: 'staff',
    permission: 'content.manage',
    takesCatalogue: true,
    input: z.object({ file: z.file(), dryRun: optional(yesOrNo) }),
    answer: redirectImport,
  },
  'GET /api/admin/missing-addresses': {
    summary: 'List addresses that were not found',
    access: 'staff',
    permission: 'content.manage',
    input: paged,
    answer: z.object({ addresses: z.array(missingAddress), total: z.number() }),
  },
  'POST /api/admin/missing-addresses/clear': {
    summary: 'Clear addresses that were not found',
    access: 'staff',
    permission: 'content.manage',
    input: z.object({ paths: z.array(line(300)).min(1).max(100) }),
    answer: z.object({ count: z.number() }),
  },
} satisfies Calls;
