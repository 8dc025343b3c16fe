import { SingleSelect, SingleSelectOption } from '@strapi/design-system';
import { useField } from '@strapi/strapi/admin';
import type { ComponentType, ReactNode } from 'react';
import { useShopApi } from '../api/use-shop-api';

interface Filter {
  name: string;
  type: string;
}

interface ChoiceProps {
  name: string;
  'aria-label': string;
}

const OF_NO_USE = ['id', 'documentId', 'revision', 'isSample'];
const IS_OR_NOT = [
  { label: 'is', value: '$eq' },
  { label: 'is not', value: '$ne' },
];
const YES_OR_NO = [
  { label: 'Yes', value: 'true' },
  { label: 'No', value: 'false' },
];

function Choice({ options, ...props }: ChoiceProps & { options: typeof YES_OR_NO }): ReactNode {
  const { value, onChange } = useField<string>(props.name);
  return (
    <SingleSelect
      aria-label={props['aria-label']}
      placeholder="Choose…"
      value={value ?? ''}
      onChange={(chosen: string | number) => onChange(props.name, String(chosen))}
    >
      {options.map((option) => (
        <SingleSelectOption key={option.value} value={option.value}>
          {option.label}
        </SingleSelectOption>
      ))}
    </SingleSelect>
  );
}

function choiceOf(call: 'GET /api/categories' | 'GET /api/districts'): ComponentType<ChoiceProps> {
  return function GroupChoice(props) {
    const groups = useShopApi(call, {}).data ?? [];
    return <Choice {...props} options={groups.map(({ name }) => ({ label: name, value: name }))} />;
  };
}

const GROUPS: Record<string, ComponentType<ChoiceProps> | undefined> = {
  category: choiceOf('GET /api/categories'),
  district: choiceOf('GET /api/districts'),
};

function withChoices(filter: Filter): Filter {
  if (filter.type === 'boolean')
    return Object.assign({}, filter, { input: Choice, options: YES_OR_NO, operators: IS_OR_NOT });
  const input = GROUPS[filter.name];
  return input ? Object.assign({}, filter, { input, operators: IS_OR_NOT }) : filter;
}

/** A category is picked from a list, not spelled. Strapi's own switch can't ask for No at all. */
export function customizeFilters<List extends { displayedFilters: Filter[] }>(list: List): List {
  const useful = list.displayedFilters.filter(({ name }) => !OF_NO_USE.includes(name));
  return { ...list, displayedFilters: useful.map(withChoices) };
}
