import type { Core } from '@strapi/strapi';

const AI_QUESTIONS = /^\/(admin\/ai-feature-config$|i18n\/ai-localization-jobs\/)/;

/**
 * The CMS's pages keep asking after Strapi's AI features, which are off. Strapi's 404s would fill the browser's
 * console, as would its 403 when an editor's picture dialog looks for them in the library's settings.
 */
export default function noAi(): Core.MiddlewareHandler {
  return async (ctx, next) => {
    if (ctx.method !== 'GET') return next();
    if (AI_QUESTIONS.test(ctx.path)) ctx.body = { data: null };
    else if (ctx.path !== '/upload/settings') await next();
    else
      await next().catch((error: Error) => {
        if (error.name !== 'PolicyError') throw error;
        ctx.body = { data: { aiMetadata: false } };
      });
  };
}
