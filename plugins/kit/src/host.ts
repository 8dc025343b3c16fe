import type { Core } from '@strapi/strapi';
import { logProblem } from './logging/log';

let instance: Core.Strapi | undefined;

export function setHost(strapi: Core.Strapi): void {
  instance = strapi;
}

/** The Strapi instance that the plugins run in. */
export function host(): Core.Strapi {
  if (!instance) throw new Error('Strapi has not registered the plugins yet');
  return instance;
}

export function logFailure(doing: string, error: unknown): void {
  logProblem('error', error, doing);
}
