import type { GroupKind, StoredPack, StoredProduct } from '@porunai/catalogue/service';
import type { ImportChange, ImportInput } from '@porunai/domain/api/catalogue/import';
import type { ImportFormat } from '@porunai/domain/catalogue/import-fields';
import type { PackDraft } from '@porunai/domain/catalogue/pack';
import type { ImportedRows } from '../merge/snapshots';
import type { ImportedProductRow, ImportedStockRow } from '../tables';
import type { ParsedPack, ParsedProduct, Issue } from '../parse/parsed-file';
import type { Picture, WantedPictures } from '../pictures/picture';
import type { GroupChoice, GroupFinder } from './groups';
import type { ShopState } from './shop-state';

export type ImportOptions = Omit<ImportInput, 'file' | 'pictures'>;

export interface PlanContext {
  shop: ShopState;
  choices: ImportOptions;
  format: ImportFormat;
  /** The file has a way to name variants, so a row without one means a pack without one. */
  namesVariants: boolean;
  /** The heading under which a price is missing, or "". */
  priceColumn: string;
  findGroup: GroupFinder;
}

/** One product of the shop, or a new one, with all that the file says of it. */
export interface Target {
  before?: StoredProduct;
  parsed: ParsedProduct;
  /** Found by its name, so however the file spells that is no new name. */
  isByName?: boolean;
  /** The address that it is to have, if that is new. */
  slug?: string;
  pictures?: WantedPictures;
  /** What to remember as the work of each export that its rows are from. */
  importedRows?: ImportedRows[];
  /** With any of these, it is left alone. */
  problems: Issue[];
}

export interface PlanIssues {
  problems: Issue[];
  warnings: Issue[];
  /** Warnings that may hold for thousands of rows, and are given once with their number. */
  repeated: Issue[];
}

export interface PackPlan {
  parsed: ParsedPack;
  before?: StoredPack;
  after: PackDraft & { sku?: string | null };
  changes: ImportChange[];
  /** The level to set, and the level that it replaces. What is sold between the plan and the write is taken off. */
  stock?: { figure: number; seen: number };
  /** For the import history, even if nothing changes. */
  figure?: Omit<ImportedStockRow, 'sku'>;
  alias?: string;
}

export interface ProductPlan extends PlanIssues {
  target: Target;
  outcome: 'added' | 'changed' | 'unchanged' | 'refused';
  isWritten?: boolean;
  documentId?: string;
  name: string;
  /** The fields that get a new value, but for links and packs. */
  fields: Record<string, unknown>;
  groups: Partial<Record<GroupKind, GroupChoice>>;
  /** All of them in order, if they change. */
  pictures?: Picture[];
  packs: PackPlan[];
  refusedPacks: ParsedPack[];
  changes: ImportChange[];
  onSale: boolean;
  needs: string[];
  /** For the import history, even if nothing changes. */
  history?: Omit<ImportedProductRow, 'product_id'>;
  /** A handle that is not its slug, and is to lead to it as well. */
  aliasSlug?: string;
}
