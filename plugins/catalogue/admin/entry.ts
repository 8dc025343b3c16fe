/** An entry of any content type, as the CMS holds it. */
export type Entry = Record<string, unknown>;

/** The type of a model: product for api::product.product. */
export function typeOf(model: string): string {
  return model.replace(/.*\./, '');
}
