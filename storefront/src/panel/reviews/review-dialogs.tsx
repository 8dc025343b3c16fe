import type { ManagedReview } from '@porunai/domain/api/customers/reviews';
import {
  ABUSE_REASONS,
  MAX_NOTE_LENGTH,
  MAX_REVIEW_LENGTH,
  type AbuseReason,
} from '@porunai/domain/reviews/rules';
import type { ReactNode } from 'react';
import { call } from '../../api/client';
import { SelectField, TextArea, TextField } from '../../ui/forms/field';
import { useForm, type ValueOf } from '../../ui/forms/use-form';
import { FormDialog } from '../ui/dialogs/form-dialog';
import { reviewsText } from './text';

interface Props {
  review: ManagedReview;
  onSaved(): Promise<unknown>;
  onClose(): void;
}

export function ReplyDialog({ review, onSaved, onClose }: Props): ReactNode {
  const form = useForm();
  async function save(valueOf: ValueOf): Promise<void> {
    await call('PUT /api/admin/reviews/:id/reply', { id: review._id, reply: valueOf('reply') });
    await onSaved();
    onClose();
  }
  return (
    <FormDialog
      {...{ form, onClose }}
      title={reviewsText('reply.title')}
      submitLabel={reviewsText('reply.save')}
      onSubmit={save}
    >
      {review.comment && <blockquote className="quiet">{review.comment}</blockquote>}
      <TextArea
        {...form.field('reply')}
        label={reviewsText('reply.label')}
        hint={reviewsText('reply.hint')}
        rows={5}
        maxLength={MAX_REVIEW_LENGTH}
        defaultValue={review.reply ?? ''}
      />
    </FormDialog>
  );
}

export function HideDialog({ review, onSaved, onClose }: Props): ReactNode {
  const form = useForm();
  async function hide(valueOf: ValueOf): Promise<void> {
    const reason = valueOf('reason') as AbuseReason;
    await call('POST /api/admin/reviews/:id/hide', { id: review._id, reason, note: valueOf('note') });
    await onSaved();
    onClose();
  }
  return (
    <FormDialog
      {...{ form, onClose }}
      title={reviewsText('hide.title')}
      submitLabel={reviewsText('hide.submit')}
      onSubmit={hide}
    >
      <p>{reviewsText('hide.rule')}</p>
      <SelectField
        {...form.field('reason')}
        label={reviewsText('hide.reason')}
        options={[
          ['', reviewsText('hide.choose')],
          ...ABUSE_REASONS.map((reason) => [reason, reviewsText(`reason.${reason}`)] as const),
        ]}
      />
      <TextField {...form.field('note')} label={reviewsText('hide.note')} maxLength={MAX_NOTE_LENGTH} />
    </FormDialog>
  );
}
