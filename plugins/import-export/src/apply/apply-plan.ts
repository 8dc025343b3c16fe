import { setTimeout as sleep } from 'node:timers/promises';
import { showImportedProducts, withCatalogueLock } from '@porunai/catalogue/service';
import type { Cause } from '@porunai/inventory/service';
import { environment } from '@porunai/kit/config/environment';
import { ApiError } from '@porunai/kit/http/errors';
import { giveWay } from '@porunai/kit/jobs/give-way';
import { issueAt } from '../import/messages';
import { isPending, STORED_AT_ONCE, storePictures } from '../pictures/store';
import type { ProductPlan } from '../plan/plan';
import type { ImportPlan } from '../plan/plan-import';
import { planProduct, refusedPlan } from '../plan/product';
import { writeBatch } from './batch';
import { rowsToRecord } from './imported-cells';
import { addGroups, lendPictures } from './new-groups';
import type { ImportLock } from '../import/lock';

const MAX_PACKS = 200;

/**
 * How long a transaction should take, and the pause after it. On PostgreSQL only a checkout of the same packs waits for
 * one. On SQLite all do, and those of another process look again every 25 ms, so they need the longer pause.
 */
function paceFor(isBesideShop: boolean): { batchMs: number; restMs: number } {
  if (environment().databaseUrl) return { batchMs: 100, restMs: 5 };
  return { batchMs: 30, restMs: isBesideShop ? 28 : 10 };
}

export interface ApplyContext {
  lock: ImportLock;
  cause: Cause;
  isBesideShop: boolean;
  onProgress?(done: number, total: number): void;
}

function hasWork(plan: ProductPlan): boolean {
  const { outcome, history, aliasSlug, packs } = plan;
  if (outcome !== 'unchanged') return outcome !== 'refused';
  return (
    Boolean(history ?? aliasSlug) ||
    packs.some(({ figure, alias }) => figure ?? alias) ||
    rowsToRecord(plan).length > 0
  );
}

function nextBatch(queue: ProductPlan[], from: number, mostPacks: number): ProductPlan[] {
  const batch = [];
  for (let packs = 0, pictures = 0; packs < mostPacks && pictures < STORED_AT_ONCE; ) {
    const plan: ProductPlan | undefined = queue[from + batch.length];
    if (!plan) break;
    batch.push(plan);
    packs += plan.packs.length || 1;
    pictures += plan.pictures?.filter(isPending).length ?? 0;
  }
  return batch;
}

/** Keeps a plan's place in the report, and gives it other contents. */
function replacePlan(plan: ProductPlan, other: ProductPlan): void {
  Object.assign(plan, { pictures: undefined, history: undefined, aliasSlug: undefined }, other);
}

/** The shop grows by each product that is written, so its plan keeps only what the report and `lendPictures` read. */
function shrink(plan: ProductPlan): void {
  const { before, parsed, pictures } = plan.target;
  plan.target = {
    before,
    parsed: { row: parsed.row, pictures: [], packs: [] },
    pictures: pictures?.unfetched.length ? pictures : undefined,
    problems: [],
  };
  plan.packs = plan.packs.map(({ parsed: { row }, after, changes }) => ({ parsed: { row }, after, changes }));
  plan.fields = {};
}

/** A picture that can't be had may keep its product off sale, so the plan is made again. */
async function storeBatchPictures(batch: ProductPlan[], { context }: ImportPlan): Promise<void> {
  await storePictures(batch.flatMap(({ pictures }) => pictures ?? []));
  for (const plan of batch.filter(({ pictures }) => pictures?.some(({ failure }) => failure)))
    replacePlan(plan, planProduct(plan.target, context));
}

/** False if the lock is lost. A product that the shop refuses after all is left out, and the others are written. */
async function commit(
  batch: ProductPlan[],
  progress: { done: number; total: number },
  context: ApplyContext,
): Promise<boolean> {
  const plans = batch.filter(hasWork);
  try {
    const ids = await withCatalogueLock(async () => {
      return (await context.lock.advance(progress)) && writeBatch(plans, context.cause);
    });
    if (ids) plans.forEach((plan, index) => Object.assign(plan, { documentId: ids[index], isWritten: true }));
    return ids !== false;
  } catch (error) {
    const [plan, another] = plans;
    if (!(error instanceof ApiError) || !plan) throw error;
    if (!another)
      replacePlan(
        plan,
        refusedPlan(plan.target, [
          ...plan.problems,
          { row: plan.target.parsed.row, column: '', message: error.message },
        ]),
      );
    for (const one of plans) if (!(await commit([one], progress, context))) return false;
    return true;
  }
}

/**
 * Writes a plan in short transactions, each of whole products, so that whatever stops it leaves a catalogue that the
 * same file can finish. False if it was stopped; what was not written is then refused in the plan.
 */
export async function applyPlan(plan: ImportPlan, context: ApplyContext): Promise<boolean> {
  const { lock, isBesideShop, onProgress } = context;
  const { batchMs, restMs } = paceFor(isBesideShop);
  const queue = plan.products.filter(hasWork);
  const total = queue.length;
  let [done, mostPacks] = [0, 5];
  if (await lock.advance({ done, total })) await addGroups(plan);
  while (done < total && !lock.isStopping()) {
    const batch = nextBatch(queue, done, mostPacks);
    await storeBatchPictures(batch, plan);
    const start = performance.now();
    if (!(await commit(batch, { done: done + batch.length, total }, context))) break;
    const pace = batchMs / (performance.now() - start);
    mostPacks = Math.min(MAX_PACKS, Math.max(3, mostPacks * Math.min(Math.max(pace, 0.7), 1.5)));
    batch.filter(({ isWritten }) => isWritten).forEach(shrink);
    done += batch.length;
    onProgress?.(done, total);
    if (done < total) await sleep(restMs).then(giveWay);
  }

  const left = queue.slice(done).filter(({ isWritten, outcome }) => !isWritten && outcome !== 'refused');
  for (const one of left)
    replacePlan(one, refusedPlan(one.target, one === left[0] ? [issueAt(one.target.parsed, 'stopped')] : []));
  if (queue.some(({ outcome }) => outcome === 'added')) await showImportedProducts();
  await lendPictures(plan);
  return left.length === 0;
}
