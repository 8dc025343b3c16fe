import * as z from 'zod';
import { optional } from '../../validation/fields';
import type { Calls } from '../call';
import { givesFile } from '../file';

const EXPORT_FORMATS = ['csv', 'xlsx'] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

export const exportCalls = {
  'GET /api/products/export': {
    summary: 'Download the catalogue',
    description: 'As CSV, unless `format` is `xlsx`.',
    access: 'staff',
    permission: 'content.manage',
    input: z.object({ format: optional(z.enum(EXPORT_FORMATS)) }),
    ...givesFile,
  },
} satisfies Calls;
