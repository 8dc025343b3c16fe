export { findPackOnSale, type PackOnSale } from './packs/on-sale';
export {
  boxFieldsOf,
  localPack,
  misfilledMessage,
  showPack,
  showProduct,
  showWish,
  snapshotOf,
} from './packs/views';
export {
  catalogueCounts,
  gstRatesOnSale,
  lowPacks,
  policiesEdited,
  productLabels,
  sellsFood,
} from './products/dashboard';
export { packsWithSkus } from './batches/list';
export { reachNote } from './read-model/reach';
export { skusWithCode } from './products/barcodes';
export { missedSearchesIn } from './search/missed-searches';
export { packsOnSale, productsOnSale } from './read-model/views';
export { recordMissingAddress } from './redirects/missing-addresses';
export { currentBrand, iconImage } from './brand/read-model';
export { saveBrand } from './brand/writer';
export { shownCollections } from './collections/read-model';
export { allCoupons, couponCovers, couponWithId, findCoupon, type Coupon } from './coupons/read-model';
export { isContentShownAt } from './menus/links';
export { renderDocument } from './pages/documents';
export { shownPages } from './pages/read-model';
export { hasOldSiteRedirects, redirectFor } from './redirects/read-model';
export { saveRedirects, setLivePageCheck } from './redirects/writer';

// Entries as they are stored, on sale or not.
export { CONTENT_TYPES, findAll, uidOf } from './entries/repository';
export type {
  ContentType,
  GroupKind,
  RichNode,
  StoredGroup,
  StoredPack,
  StoredProduct,
} from './entries/stored';
export { saveContent } from './entries/save';

// For writing many products at once.
export { withCatalogueLock } from './entries/lock';
export {
  BLANK_PRODUCT,
  bulkSaveProduct,
  findOrCreateGroup,
  firstChangedSinceRead,
  showImportedProducts,
  type BulkFields,
} from './products/bulk-save';
export { dealsLeftBy } from './deals/pricing';
export { formerGroupNames } from './groups/writer';
export { skuAsTyped } from './read-model/products';
export { skuOwners } from './products/skus';
export { addSlugRedirect, oldSlugOwners } from './products/slugs';
export { onPutOnSale } from './products/writer';
