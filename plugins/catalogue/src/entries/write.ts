import type { Actor } from '@porunai/inventory/service';
import type { ContentType, Stored } from './stored';

/** One write through Strapi's document service. The CMS, the API and the sample all save this way. */
export interface Write<Type extends ContentType> {
  action: 'create' | 'update' | 'clone' | 'delete';
  /** The fields being saved, which a writer may change before it runs the write. */
  data: Record<string, unknown>;
  /** What is being updated, deleted or copied. */
  source: Stored[Type] | undefined;
  /** The same entry before this save, unless it is new. */
  before: Stored[Type] | undefined;
  actor: Actor;
  /** Sent by the shop's own code or its API, not by a form of the CMS. */
  isProgrammatic: boolean;
  isImport?: true;
  /** Does the write, and gives the entry as it now is; nothing after a delete. */
  run(): Promise<Stored[Type] | undefined>;
}

/** The rules judge an entry as saved, not the request, which may carry only some fields. An error undoes the write. */
export type Writer<Type extends ContentType> = (write: Write<Type>) => Promise<void>;
