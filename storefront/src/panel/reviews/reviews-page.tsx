import type { ManagedReview } from '@porunai/domain/api/customers/reviews';
import { formatIndiaTime } from '@porunai/domain/time/india-time';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { call } from '../../api/client';
import { usePrivateQuery } from '../../api/use-call';
import { useQueryParams } from '../../browser/use-query-params';
import { EmptyState, QueryFallback } from '../../ui/feedback/states';
import { Button } from '../../ui/forms/button';
import { PageHead } from '../../ui/layout/page-head';
import { Chip, Chips } from '../../ui/navigation/chips';
import { DialogButton } from '../ui/dialogs/dialog-button';
import { ListSearch } from '../ui/list-search';
import { PagedTable, usePaging, type Column } from '../ui/list-table';
import styles from '../ui/list-table.module.css';
import { panelText } from '../ui/text';
import { useListAction } from '../ui/use-list-action';
import { ReviewBody } from './review-body';
import { HideDialog, ReplyDialog } from './review-dialogs';
import { reviewsText } from './text';

const FILTERS = [undefined, 'unanswered', 'hidden'] as const;

function Buyer({ name, orderNumber: number, createdAt }: ManagedReview): ReactNode {
  return (
    <>
      {name || reviewsText('reviews.noName')}
      <small>{formatIndiaTime(createdAt)}</small>
      {number && <Link to={`/adminorders?search=${number}`}>{reviewsText('reviews.order', { number })}</Link>}
    </>
  );
}

export default function ReviewsPage(): ReactNode {
  const { query, linkTo } = useQueryParams();
  const search = query.get('search') || undefined;
  const only = FILTERS.find((filter) => filter === query.get('only'));
  const list = usePrivateQuery('GET /api/admin/reviews', { search, only, ...usePaging() });
  const refresh = (): Promise<unknown> => list.mutate();
  const { toast, isBusy, run } = useListAction(refresh);

  async function showAgain(id: string): Promise<string> {
    await call('POST /api/admin/reviews/:id/show', { id });
    return reviewsText('hide.undone');
  }

  function actionsOf(review: ManagedReview): ReactNode {
    if (review.isHidden)
      return (
        <Button variant="plain" disabled={isBusy} onClick={() => run(() => showAgain(review._id))}>
          {reviewsText('hide.undo')}
        </Button>
      );
    return (
      <>
        <DialogButton label={reviewsText(review.reply ? 'reply.edit' : 'reply.open')}>
          {(close) => <ReplyDialog review={review} onSaved={refresh} onClose={close} />}
        </DialogButton>
        {(review.comment || review.photo) && (
          <DialogButton label={reviewsText('hide.open')}>
            {(close) => <HideDialog review={review} onSaved={refresh} onClose={close} />}
          </DialogButton>
        )}
      </>
    );
  }

  const columns: Column<ManagedReview>[] = [
    [reviewsText('reviews.product'), ({ productName }) => <strong>{productName}</strong>],
    [reviewsText('reviews.buyer'), (review) => <Buyer {...review} />],
    [reviewsText('reviews.review'), (review) => <ReviewBody {...review} />, 'prose'],
    [panelText('list.actions'), actionsOf, 'actions'],
  ];
  const none = search || only ? 'noneFound' : 'none';

  return (
    <>
      <PageHead title={reviewsText('reviews.title')}>
        {list.data && <p className="quiet">{panelText('list.count', { count: list.data.total })}</p>}
      </PageHead>
      <div className={styles.tools}>
        <ListSearch label={reviewsText('reviews.search')} />
        <Chips label={reviewsText('reviews.which')}>
          {FILTERS.map((filter) => (
            <Chip key={filter ?? 'all'} to={linkTo({ only: filter })} isCurrent={filter === only}>
              {reviewsText(`reviews.${filter ?? 'all'}`)}
            </Chip>
          ))}
        </Chips>
      </div>
      {list.data ? (
        <PagedTable
          columns={columns}
          rows={list.data.reviews}
          total={list.data.total}
          keyOf={({ _id }) => _id}
        >
          <EmptyState title={reviewsText(`reviews.${none}`)} hint={reviewsText(`reviews.${none}Hint`)} />
        </PagedTable>
      ) : (
        <QueryFallback query={list} />
      )}
      {toast}
    </>
  );
}
