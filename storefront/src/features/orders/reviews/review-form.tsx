import { MAX_PICTURE_BYTES, MAX_PICTURE_MB } from '@porunai/domain/catalogue/picture-limits';
import { MAX_REVIEW_LENGTH } from '@porunai/domain/reviews/rules';
import { useEffect, useState, type ReactNode } from 'react';
import { call, clientError, type CallError } from '../../../api/client';
import { upload } from '../../../api/upload';
import { TextArea } from '../../../ui/forms/field';
import { Form } from '../../../ui/forms/form';
import { useForm, type ValueOf } from '../../../ui/forms/use-form';
import { useOrderAccess } from '../order-access';
import { PhotoField } from './photo-field';
import { StarField } from './star-field';
import { writingText } from './text';

interface Props {
  orderId: string;
  productId: string;
  publicName: string;
  onPosted(): Promise<unknown>;
}

function fieldError(name: string, message: string): CallError {
  return clientError(message, 'INVALID', { [name]: message });
}

export function ReviewForm({ orderId, productId, publicName, onPosted }: Props): ReactNode {
  const form = useForm();
  const { headers } = useOrderAccess();
  const [photo, setPhoto] = useState<File>();
  const { ref } = form;
  // The button that had the focus has just made way for this.
  useEffect(() => ref.current?.querySelector('input')?.focus(), [ref]);

  function choosePhoto(chosen: File | undefined): void {
    setPhoto(chosen);
    form.clearError();
  }

  async function post(valueOf: ValueOf): Promise<void> {
    const [rating, comment] = [valueOf('rating'), valueOf('comment')];
    if (!rating) throw fieldError('rating', writingText('noStars'));
    if (photo && photo.size > MAX_PICTURE_BYTES)
      throw fieldError('photo', writingText('photoTooLarge', { limit: MAX_PICTURE_MB }));
    // Only forms count against the limit on photos.
    await (photo ? upload : call)(
      'POST /api/reviews',
      { orderId, productId, rating, comment, photo },
      headers,
    ).catch((error: CallError) => {
      // An earlier try arrived, though its answer didn't.
      if (error.failure?.code !== 'ALREADY_REVIEWED') throw error;
    });
    await onPosted();
  }

  return (
    <Form form={form} submitLabel={writingText(form.isBusy ? 'sending' : 'send')} onSubmit={post}>
      <StarField {...form.field('rating')} />
      <TextArea
        {...form.field('comment')}
        label={writingText('comment')}
        hint={writingText('commentHint')}
        maxLength={MAX_REVIEW_LENGTH}
      />
      <PhotoField photo={photo} error={form.errorOf('photo')} onChange={choosePhoto} />
      <p className="quiet">{writingText(publicName ? 'shownAs' : 'shownNameless', { name: publicName })}</p>
    </Form>
  );
}
