import { cmsPath } from '@porunai/domain/pages/links';
import { Grid, Link } from '@strapi/design-system';
import type { ReactNode } from 'react';
import { Link as RouterLink } from 'react-router-dom';

const TASKS = [
  ['Change a price or stock', cmsPath('product')],
  ['Add a product', `${cmsPath('product')}/create`],
  ['Start a deal', `${cmsPath('deal')}/create`],
  ['Make a coupon', `${cmsPath('coupon')}/create`],
  ['Arrange the home page', cmsPath('home')],
  ['Write a page', `${cmsPath('page')}/create`],
  ['Make a collection', `${cmsPath('collection')}/create`],
  ['Change the menus', cmsPath('menu')],
  ['Announce something', `${cmsPath('announcement')}/create`],
  ['Change the banners', cmsPath('banner')],
  ['Add a testimonial', `${cmsPath('testimonial')}/create`],
  ['Edit About Us', cmsPath('about')],
  ['Edit a policy page', cmsPath('policy')],
] as const;

export function Shortcuts(): ReactNode {
  return (
    <Grid.Root gap={5}>
      {TASKS.map(([task, path]) => (
        <Grid.Item key={task} col={6} xs={12}>
          <Link tag={RouterLink} to={path.replace('/cms/admin', '')}>
            {task}
          </Link>
        </Grid.Item>
      ))}
      <Grid.Item col={6} xs={12}>
        <Link href="/" isExternal>
          View the shop
        </Link>
      </Grid.Item>
    </Grid.Root>
  );
}
