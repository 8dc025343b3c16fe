import { findAll, saveContent, type ContentType } from '@porunai/catalogue/service';
import { shopPath } from '@porunai/domain/links';
import { secondsFromNow } from '@porunai/kit/clock';
import { inTransaction } from '@porunai/kit/database';
import { changeSettings } from '@porunai/kit/settings';
import { uploadDrawing } from './upload-drawing';

// What stands around the sample products, so that every part of the home page has something to show.

const BANNERS = [
  {
    drawing: ['sweet-shop', 'A halwa shop at dusk, beside a temple tower'],
    title: 'The taste of the deep south, at your door',
    text: 'Halwa from Tirunelveli, kadalai mittai from Kovilpatti, karupatti from Udangudi. Each comes from the town that is known for it.',
  },
  {
    drawing: ['palmyra-grove', 'Palmyras on red sand, with a pan of sap on the boil'],
    title: 'Sweetness from the palmyra',
    text: 'Sap drawn at dawn, boiled down in the grove, and set in coconut shells.',
    buttonText: 'Shop palm products',
    link: shopPath({ category: 'Palm Products' }),
  },
  {
    drawing: ['tea-time', 'Coffee, murukku and chips on a verandah'],
    title: 'Something crisp for four o’clock',
    text: 'Murukku twisted by hand, Sattur’s peppery sevu, and mixture from Madurai.',
    buttonText: 'Shop savouries',
    link: shopPath({ category: 'Savouries' }),
  },
  {
    drawing: ['craft-courtyard', 'Baskets, a mat and a brass lamp in a Chettinad courtyard'],
    title: 'Woven, cast and thrown by hand',
    text: 'Pathamadai mats, Chettinad baskets and Vagaikulam brass, made to be used every day.',
    buttonText: 'Shop crafts',
    link: shopPath({ category: 'Crafts' }),
  },
] as const;

const TESTIMONIALS = [
  [
    'tirunelveli-halwa',
    'Madurai',
    5,
    'This is a sample. A customer’s own words about the halwa would stand here.',
  ],
  [
    'kai-murukku',
    'Thoothukudi',
    5,
    'This is a sample. Link a testimonial to a product, and it shows as that product’s review too.',
  ],
  [
    'pathamadai-mat',
    'Tenkasi',
    4,
    'This is a sample. Replace it in the CMS with what a real customer told you.',
  ],
] as const;

const DEAL = { products: ['karupatti-mittai', 'sukku-karupatti', 'pepper-roasted-cashews'], days: 7 };

async function about(): Promise<object> {
  const picture = async (folder: 'banners' | 'districts', slug: string, alt: string, caption: string) => ({
    image: await uploadDrawing(folder, slug, alt),
    alt,
    caption,
  });
  return {
    title: 'From the land of the Porunai',
    subtitle: 'Porunai is the old name of the Thamirabarani, the river that waters Tirunelveli.',
    description:
      'In the far south, almost every town is known for one thing that it makes better than anywhere else. We gather those things, each from its own town, and send them to your door.',
    connectionToSouth: {
      title: 'Our connection to the south',
      description: 'The land decides what each town makes.',
      items: [
        {
          name: 'The river',
          description:
            'Its water is said to give Tirunelveli’s halwa its taste, and its reeds become Pathamadai’s mats.',
        },
        {
          name: 'The red sands',
          description:
            'Palmyras grow where little else will, and give karupatti, sugar crystals and leaf for weaving.',
        },
        {
          name: 'The hills and the sea',
          description:
            'Cardamom, pepper and honey come down from the Ghats, and dried fish from the Gulf of Mannar.',
        },
      ],
    },
    commitment: {
      title: 'Our commitment',
      description: [
        { text: 'We say where everything comes from and what is in it.' },
        { text: 'The price that you see includes tax, and you see the delivery charge before you pay.' },
      ],
    },
    images: [
      await picture(
        'banners',
        'river',
        'A river running from hills past paddy fields and a stone pavilion',
        'The Thamirabarani',
      ),
      await picture('districts', 'tirunelveli', 'A temple car', 'The Nellaiappar temple car'),
      await picture('districts', 'thoothukudi', 'A lighthouse and salt pans', 'The Thoothukudi coast'),
    ],
  };
}

/** All of a type or none, so that a load that was interrupted can carry on. */
async function addAll(type: ContentType, entries: object[]): Promise<void> {
  await inTransaction(async () => {
    if ((await findAll(type)).length > 0) return;
    for (const entry of entries) await saveContent(type, undefined, entry);
  });
}

export async function addWindow(): Promise<void> {
  const products = new Map((await findAll('product')).map((product) => [product.slug, product]));

  const banners = [];
  for (const [index, { drawing, ...words }] of BANNERS.entries())
    banners.push({
      ...words,
      position: index + 1,
      image: await uploadDrawing('banners', drawing[0], drawing[1]),
    });
  await addAll('banner', banners);
  await addAll('about', [await about()]);

  const testimonials = TESTIMONIALS.toReversed().map(([slug, location, rating, comment]) => {
    const product = products.get(slug);
    const shown = { image: product?.images?.[0]?.id, product: product?.documentId };
    return { name: 'Sample customer', location, rating, comment, isSample: true, ...shown };
  });
  await addAll('testimonial', testimonials);

  await addAll('deal', [
    {
      title: 'This week’s tea-time offer',
      discountPercentage: 20,
      endDate: secondsFromNow(DEAL.days * 24 * 60 * 60).toISOString(),
      items: DEAL.products.map((slug) => ({ sku: products.get(slug)?.packs[0]?.sku })),
    },
  ]);

  await changeSettings({
    contactPhone: '1800-123-4567',
    contactEmail: 'support@example.com',
    address: 'East Car Street, Tirunelveli Town\nTirunelveli, Tamil Nadu 627006',
    grievanceOfficer: 'The proprietor, grievance@example.com',
    // Plainly not a real licence, and no one's pages.
    fssai: '00000000000000',
    instagramUrl: 'https://example.com/instagram',
    facebookUrl: 'https://example.com/facebook',
    youtubeUrl: 'https://example.com/youtube',
  });
}
