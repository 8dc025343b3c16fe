import { isSameSize } from '@porunai/domain/catalogue/deal';
import type { DealItemDraft } from '@porunai/domain/catalogue/rules/deal';
import { formatRupees } from '@porunai/domain/money/paise';
import { Flex, TextButton, Typography } from '@strapi/design-system';
import { useForm } from '@strapi/strapi/admin';
import type { ReactNode } from 'react';
import { useRow, type InputProps } from '../edit-view/form';
import { DealPriceInput } from '../fields/deal-price-input';
import { usePack } from '../fields/pack-input';

/** A deal's price, which notes the size that it was typed for, and says when the pack has another. */
export function SizedPriceInput(props: InputProps<number>): ReactNode {
  const { name, value, disabled, onChange } = props;
  const { sku, pricedFor } = useRow<DealItemDraft>(name);
  const size = usePack(sku)?.size;
  const changeField = useForm('SizedPriceInput', (form) => form.onChange);
  const noteSize = (): void => changeField(name.replace(/\w+$/, 'pricedFor'), size ?? null);

  function changePrice(field: string, price: number | null): void {
    onChange(field, price);
    if (price !== value) noteSize();
  }

  return (
    <Flex direction="column" alignItems="stretch" gap={1}>
      <DealPriceInput {...props} onChange={changePrice} />
      {typeof value === 'number' && size && pricedFor && !isSameSize(pricedFor, size) && (
        <>
          <Typography variant="pi" textColor="warning700">
            This price was set for {pricedFor}, and the pack is now {size}. It is out of the deal until you
            give it a price.
          </Typography>
          <div>
            <TextButton disabled={disabled} onClick={noteSize}>
              Keep {formatRupees(value)} for {size}
            </TextButton>
          </div>
        </>
      )}
    </Flex>
  );
}
