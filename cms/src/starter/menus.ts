import { CATEGORY_LIST } from '@porunai/domain/pages/links';

function links(...rows: [label: string, labelTa: string, link: string][]): object[] {
  return rows.map(([label, labelTa, link]) => ({ label, labelTa, link }));
}

export const MENUS = {
  header: links(
    ['Shop All', 'பொருட்கள்', '/shop'],
    ['Hot Deals', 'சலுகைகள்', '/#deals'],
    ['Categories', 'வகைகள்', CATEGORY_LIST],
    ['About Us', 'எங்களைப் பற்றி', '/#about'],
    ['Contact', 'தொடர்பு', '/#footer'],
  ),
  footer: [
    {
      heading: 'Shop',
      headingTa: 'கடை',
      links: links(
        ['Shop All', 'பொருட்கள்', '/shop'],
        ['Trending', 'பிரபலமானவை', '/#trending'],
        ['Hot Deals', 'சலுகைகள்', '/#deals'],
        ['Wishlist', 'விருப்பப் பட்டியல்', '/wishlist'],
        ['My Orders', 'என் ஆர்டர்கள்', '/orders'],
      ),
    },
    {
      heading: 'Support',
      headingTa: 'உதவி',
      links: links(
        ['FAQs', 'கேள்விகள்', '/faqs'],
        ['Privacy Policy', 'தனியுரிமைக் கொள்கை', '/privacy-policy'],
        ['Terms and Conditions', 'விதிமுறைகள்', '/terms-and-conditions'],
        ['Shipping Policy', 'டெலிவரிக் கொள்கை', '/shipping-policy'],
        ['Refund Policy', 'பணம் திரும்பப் பெறுதல்', '/refund-policy'],
      ),
    },
  ],
};
