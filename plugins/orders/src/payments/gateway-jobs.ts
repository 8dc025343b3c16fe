import type { Job } from '@porunai/kit/jobs/scheduler';
import { checkDuePayments, checkDueRefunds, compareIfDue } from '@porunai/payments/service';
import { mailNewIssues } from './issue-mail';
import { applyGatewayReport, ledger } from './ledger';
import { processRefunds } from './refunds';

export const gatewayJobs: Job[] = [
  {
    name: 'Looking for payments',
    everySeconds: 1,
    run: async () => applyGatewayReport(await checkDuePayments()),
  },
  { name: 'Sending refunds', everySeconds: 1, run: processRefunds },
  { name: 'Checking refunds', everySeconds: 3, run: async () => applyGatewayReport(await checkDueRefunds()) },
  {
    name: 'Comparing with Razorpay',
    everySeconds: 5,
    run: async () => (await compareIfDue(ledger)) && mailNewIssues(),
  },
];
