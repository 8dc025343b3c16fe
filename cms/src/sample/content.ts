import { findAll, saveContent, type ContentType } from '@porunai/catalogue/service';
import { shopPath } from '@porunai/domain/pages/links';
import { tamilDistrictName } from '@porunai/domain/delivery/places';
import { DAY_SECONDS } from '@porunai/domain/time/durations';
import { secondsFromNow } from '@porunai/kit/clock';
import { inTransaction } from '@porunai/kit/db/database';
import { changeSettings } from '@porunai/kit/config/settings';
import { uploadDrawing } from './upload-drawing';

// The sample's banners, About Us, testimonials and deal, so that every part of the home page has something to show.

const BANNERS = [
  {
    drawing: ['sweet-shop', 'A halwa shop at dusk, beside a temple tower'],
    title: 'The taste of the deep south, at your door',
    text: 'Halwa from Tirunelveli, kadalai mittai from Kovilpatti, karupatti from Udangudi. Each comes from the town that is known for it.',
    titleTa: 'நம்ம ஊர்ச் சுவை, உங்கள் வீடு தேடி',
    textTa:
      'திருநெல்வேலி அல்வா, கோவில்பட்டி கடலை மிட்டாய், உடன்குடி கருப்பட்டி. எல்லாம் அந்தந்த ஊரிலிருந்தே.',
  },
  {
    drawing: ['palmyra-grove', 'Palmyras on red sand, with a pan of sap on the boil'],
    title: 'Sweetness from the palmyra',
    text: 'Sap drawn at dawn, boiled down in the grove, and set in coconut shells.',
    buttonText: 'Shop palm products',
    titleTa: 'பனை தரும் இனிப்பு',
    textTa: 'அதிகாலையில் இறக்கிய பதநீரைக் காய்ச்சி, சிரட்டையில் ஊற்றிய கருப்பட்டி.',
    buttonTextTa: 'பனைப் பொருட்கள்',
    link: shopPath({ category: 'Palm Products' }),
  },
  {
    drawing: ['tea-time', 'Coffee, murukku and chips on a verandah'],
    title: 'Something crisp for four o’clock',
    text: 'Murukku twisted by hand, Sattur’s peppery sevu, and mixture from Madurai.',
    buttonText: 'Shop savouries',
    titleTa: 'மாலை நேரத்துக்கு மொறுமொறு காரம்',
    textTa: 'கை முறுக்கு, சாத்தூர் காரச்சேவு, மதுரை மிக்சர்.',
    buttonTextTa: 'காரங்களைப் பார்க்க',
    link: shopPath({ category: 'Savouries' }),
  },
  {
    drawing: ['craft-courtyard', 'Baskets, a mat and a brass lamp in a Chettinad courtyard'],
    title: 'Woven, cast and thrown by hand',
    text: 'Pathamadai mats, Chettinad baskets and Vagaikulam brass, made to be used every day.',
    buttonText: 'Shop crafts',
    titleTa: 'கையால் நெய்தவை, வார்த்தவை',
    textTa: 'பத்தமடை பாய், செட்டிநாடு கொட்டான், வாகைக்குளம் விளக்கு. தினமும் புழங்குவதற்காகவே.',
    buttonTextTa: 'கைவினைப் பொருட்கள்',
    link: shopPath({ category: 'Crafts' }),
  },
] as const;

const TESTIMONIALS = [
  [
    'tirunelveli-halwa',
    'Madurai',
    5,
    'This is a sample. A customer’s own words about the halwa would stand here.',
    'இது ஒரு மாதிரி. அல்வாவைப் பற்றி வாடிக்கையாளர் சொன்னது இங்கே இடம்பெறும்.',
  ],
  [
    'kai-murukku',
    'Thoothukudi',
    5,
    'This is a sample. Link a testimonial to a product, and it shows as that product’s review too.',
    'இது ஒரு மாதிரி. ஒரு கருத்தைப் பொருளுடன் இணைத்தால், அந்தப் பொருளின் பக்கத்திலும் அது தெரியும்.',
  ],
  [
    'pathamadai-mat',
    'Tenkasi',
    4,
    'This is a sample. Replace it in the CMS with what a real customer told you.',
    'இது ஒரு மாதிரி. உங்கள் வாடிக்கையாளர் உண்மையில் சொன்னதை இங்கே மாற்றி எழுதுங்கள்.',
  ],
] as const;

const DEAL = { products: ['karupatti-mittai', 'sukku-karupatti', 'pepper-roasted-cashews'], days: 7 };

async function about(): Promise<object> {
  type Both = [english: string, tamil: string];
  const picture = async (
    folder: 'banners' | 'districts',
    slug: string,
    [alt, altTa]: Both,
    [caption, captionTa]: Both,
  ) => ({
    image: await uploadDrawing(folder, slug, alt),
    ...{ alt, altTa, caption, captionTa },
  });
  return {
    title: 'From the land of the Porunai',
    titleTa: 'பொருநை பாயும் மண்ணிலிருந்து',
    subtitle: 'Porunai is the old name of the Thamirabarani, the river that waters Tirunelveli.',
    subtitleTa: 'திருநெல்வேலியை வளமாக்கும் தாமிரபரணியின் பழைய பெயர்தான் பொருநை.',
    description:
      'In the far south, almost every town is known for one thing that it makes better than anywhere else. We gather those things, each from its own town, and send them to your door.',
    descriptionTa:
      'தெற்கே ஒவ்வொரு ஊருக்கும் ஒரு சிறப்பு உண்டு. அதை அந்த ஊரைப் போல வேறு யாராலும் செய்ய முடியாது. அவற்றை அந்தந்த ஊரிலிருந்தே வாங்கி உங்கள் வீட்டுக்கு அனுப்புகிறோம்.',
    connectionToSouth: {
      title: 'Our connection to the south',
      titleTa: 'தெற்கோடு எங்கள் உறவு',
      description: 'The land decides what each town makes.',
      descriptionTa: 'எந்த ஊர் எதைச் செய்யும் என்பதை அதன் மண்ணே தீர்மானிக்கிறது.',
      items: [
        {
          name: 'The river',
          nameTa: 'ஆறு',
          description:
            'Its water is said to give Tirunelveli’s halwa its taste, and its reeds become Pathamadai’s mats.',
          descriptionTa:
            'திருநெல்வேலி அல்வாவின் ருசிக்கு இதன் தண்ணீரே காரணம் என்பார்கள். இதன் கோரைதான் பத்தமடைப் பாயாகிறது.',
        },
        {
          name: 'The red sands',
          nameTa: 'தேரிக்காடு',
          description:
            'Palmyras grow where little else will, and give karupatti, sugar crystals and leaf for weaving.',
          descriptionTa:
            'வேறு எதுவும் விளையாத செம்மண்ணில் பனை வளர்ந்து, கருப்பட்டியும் கற்கண்டும் ஓலையும் தருகிறது.',
        },
        {
          name: 'The hills and the sea',
          nameTa: 'மலையும் கடலும்',
          description:
            'Cardamom, pepper and honey come down from the Ghats, and dried fish from the Gulf of Mannar.',
          descriptionTa:
            'மலையிலிருந்து ஏலக்காயும் மிளகும் தேனும், மன்னார் வளைகுடாவிலிருந்து கருவாடும் வருகின்றன.',
        },
      ],
    },
    commitment: {
      title: 'Our commitment',
      titleTa: 'எங்கள் வாக்குறுதி',
      description: [
        {
          text: 'We say where everything comes from and what is in it.',
          textTa: 'ஒவ்வொரு பொருளும் எங்கிருந்து வருகிறது, அதில் என்ன இருக்கிறது என்பதைச் சொல்கிறோம்.',
        },
        {
          text: 'The price that you see includes tax, and you see the delivery charge before you pay.',
          textTa:
            'நீங்கள் பார்க்கும் விலையில் வரி அடக்கம். டெலிவரிக் கட்டணம், பணம் செலுத்தும் முன்பே தெரியும்.',
        },
      ],
    },
    images: [
      await picture(
        'banners',
        'river',
        [
          'A river running from hills past paddy fields and a stone pavilion',
          'மலையிலிருந்து வயல்களையும் கல் மண்டபத்தையும் கடந்து ஓடும் ஆறு',
        ],
        ['The Thamirabarani', 'தாமிரபரணி'],
      ),
      await picture(
        'districts',
        'tirunelveli',
        ['A temple car', 'கோயில் தேர்'],
        ['The Nellaiappar temple car', 'நெல்லையப்பர் தேர்'],
      ),
      await picture(
        'districts',
        'thoothukudi',
        ['A lighthouse and salt pans', 'கலங்கரை விளக்கமும் உப்பளங்களும்'],
        ['The Thoothukudi coast', 'தூத்துக்குடிக் கடற்கரை'],
      ),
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

export async function addContent(): Promise<void> {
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

  const testimonials = TESTIMONIALS.toReversed().map(([slug, location, rating, comment, commentTa]) => {
    const product = products.get(slug);
    const shown = { image: product?.images?.[0]?.id, product: product?.documentId };
    const tamil = { nameTa: 'மாதிரி வாடிக்கையாளர்', locationTa: tamilDistrictName(location), commentTa };
    return { name: 'Sample customer', location, rating, comment, isSample: true, ...tamil, ...shown };
  });
  await addAll('testimonial', testimonials);

  await addAll('deal', [
    {
      title: 'This week’s tea-time offer',
      titleTa: 'இந்த வார மாலை நேரச் சலுகை',
      discountPercentage: 20,
      endDate: secondsFromNow(DEAL.days * DAY_SECONDS).toISOString(),
      items: DEAL.products.map((slug) => ({ sku: products.get(slug)?.packs[0]?.sku })),
    },
  ]);

  await changeSettings({
    contactPhone: '1800-123-4567',
    contactEmail: 'support@example.com',
    address: 'East Car Street, Tirunelveli Town\nTirunelveli, Tamil Nadu 627006',
    grievanceOfficer: 'The proprietor, grievance@example.com',
    shopNameTa: 'பொருநை',
    addressTa: 'கீழ ரத வீதி, திருநெல்வேலி டவுன்\nதிருநெல்வேலி, தமிழ்நாடு 627006',
    grievanceOfficerTa: 'உரிமையாளர், grievance@example.com',
    // Plainly not a real licence, and no one's pages.
    fssai: '00000000000000',
    instagramUrl: 'https://example.com/instagram',
    facebookUrl: 'https://example.com/facebook',
    youtubeUrl: 'https://example.com/youtube',
  });
}
