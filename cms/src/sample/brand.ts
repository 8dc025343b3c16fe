import { findAll, saveBrand, saveContent } from '@porunai/catalogue/service';
import { DEFAULT_SETTINGS } from '@porunai/domain/settings/settings';
import { changeSettings, settings } from '@porunai/kit/config/settings';
import { homeSections } from '../starter/home';

export const SAMPLE_NAME = 'Porunai';

const SECTIONS = homeSections({
  Banners: {
    heading: 'The taste of the deep south, at your door',
    headingTa: 'நம்ம ஊர்ச் சுவை, உங்கள் வீடு தேடி',
    text: 'தென் தமிழகத்தின் சுவை',
  },
  'About Us': {
    text: 'Between the Western Ghats and the Gulf of Mannar, almost every town is known for one thing that it makes better than anywhere else: a halwa, a murukku, a palm jaggery, a mat. We gather those things, each from its own district, and send them to your door.',
    textTa:
      'மேற்குத் தொடர்ச்சி மலைக்கும் மன்னார் வளைகுடாவுக்கும் இடையே ஒவ்வொரு ஊருக்கும் ஒரு சிறப்பு உண்டு: அல்வா, முறுக்கு, கருப்பட்டி, பாய். அவற்றை அந்தந்த மாவட்டத்திலிருந்தே வாங்கி உங்கள் வீட்டுக்கு அனுப்புகிறோம்.',
  },
});

function isEdited(entry: { revision: number | null } | undefined): boolean {
  return (entry?.revision ?? 0) > 1;
}

/** Gives the shop the sample's name and words, where it has none of its own. */
export async function addSampleBrand(): Promise<void> {
  if (settings().shopName === DEFAULT_SETTINGS.shopName) await changeSettings({ shopName: SAMPLE_NAME });
  const [home] = await findAll('home');
  if (!isEdited(home)) await saveContent('home', home?.documentId, { sections: SECTIONS });
  if (isEdited((await findAll('brand'))[0])) return;
  await saveBrand({
    tagline: 'Foods and crafts of southern Tamil Nadu',
    taglineTa: 'தென் தமிழகத்தின் பலகாரங்களும் கைவினைப் பொருட்களும்',
    description: 'Sweets, savouries, palm products and crafts from the southern districts of Tamil Nadu.',
    descriptionTa: 'தென் மாவட்டங்களின் இனிப்புகள், காரங்கள், பனைப் பொருட்கள், கைவினைப் பொருட்கள்.',
  });
}
