import { CATEGORY_LIST, collectionPath, pagePath, POLICIES, shopPath } from '@porunai/domain/pages/links';
import { Field, Flex, SingleSelect, SingleSelectOption, TextInput } from '@strapi/design-system';
import { useState, type ChangeEvent, type ReactNode } from 'react';
import { useShopApi } from '../api/use-shop-api';
import type { InputProps } from '../edit-view/form';

type Place = [link: string, name: string];

const [NOWHERE, OTHER] = ['nowhere', 'other'];
const STANDARD: Place[] = [
  ['/', 'Home page'],
  ['/shop', 'All products'],
  [CATEGORY_LIST, 'The list of categories'],
  ['/#trending', 'Home page: Trending'],
  ['/#deals', 'Home page: Deal'],
  ['/#about', 'Home page: About Us'],
  ['/#footer', 'Contact'],
  ['/wishlist', 'Wishlist'],
  ['/orders', 'My Orders'],
  ['/faqs', 'FAQs'],
  ...POLICIES.map(
    (slug): Place => [`/${slug}`, slug.charAt(0).toUpperCase() + slug.slice(1).replaceAll('-', ' ')],
  ),
];

function usePlaces(): Place[] {
  const pages = useShopApi('GET /api/pages', {}).data ?? [];
  const collections = useShopApi('GET /api/collections', {}).data ?? [];
  const categories = useShopApi('GET /api/categories', {}).data ?? [];
  return [
    ...pages.map(({ slug, title }): Place => [pagePath(slug), `Page: ${title}`]),
    ...collections.map(({ slug, name }): Place => [collectionPath(slug), `Collection: ${name}`]),
    ...categories.map(({ name }): Place => [shopPath({ category: name }), `Category: ${name}`]),
    ...STANDARD,
  ];
}

/** Picks one of the shop's pages by its name, or takes any address. The form holds the address. */
export function LinkInput({
  name,
  label,
  hint,
  error,
  disabled,
  value,
  onChange,
}: InputProps<string>): ReactNode {
  const places = usePlaces();
  const [wantsOther, setWantsOther] = useState(false);
  const isOther = wantsOther || Boolean(value && !places.some(([link]) => link === value));

  function choose(chosen: string | number): void {
    setWantsOther(chosen === OTHER);
    onChange(name, chosen === OTHER || chosen === NOWHERE ? null : String(chosen));
  }

  return (
    <Flex direction="column" alignItems="stretch" gap={2}>
      <Field.Root name={name} error={error} hint={hint}>
        <Field.Label>{label}</Field.Label>
        <SingleSelect disabled={disabled} value={isOther ? OTHER : value || NOWHERE} onChange={choose}>
          {[[NOWHERE, 'Nowhere'], [OTHER, 'Another address…'], ...places].map(([link = '', text]) => (
            <SingleSelectOption key={link} value={link}>
              {text}
            </SingleSelectOption>
          ))}
        </SingleSelect>
        <Field.Hint />
        <Field.Error />
      </Field.Root>
      {isOther && (
        <TextInput
          aria-label="Address"
          placeholder="https://"
          disabled={disabled}
          value={value ?? ''}
          onChange={({ target }: ChangeEvent<HTMLInputElement>) => {
            setWantsOther(true);
            onChange(name, target.value);
          }}
        />
      )}
    </Flex>
  );
}
