// No mail has the name that was typed in: a stranger could send their own words to any address that way.
const en = {
  'verify-email': {
    subject: 'Verify your email',
    lead: 'Open this link within 24 hours to verify your email address and finish registering:',
    end: 'If you did not register, do not open the link. Nothing more will happen.',
  },
  'reset-password': {
    subject: 'Set a new password',
    lead: 'Open this link within an hour to set a new password:',
    end: 'If you did not ask for this, ignore it. Your password stays as it is.',
  },
  'already-registered': {
    subject: 'You already have an account',
    lead: 'Someone tried to register this address, which already has an account. You can sign in as before, or open this link within an hour to set a new password:',
    end: 'If that was not you, ignore this. Nothing has changed.',
  },
};

export type MailKind = keyof typeof en;

const ta: typeof en = {
  'verify-email': {
    subject: 'உங்கள் மின்னஞ்சலை உறுதிசெய்யுங்கள்',
    lead: 'உங்கள் மின்னஞ்சலை உறுதிசெய்து பதிவை முடிக்க, 24 மணி நேரத்துக்குள் இந்த இணைப்பைத் திறங்கள்:',
    end: 'நீங்கள் பதிவு செய்யவில்லை என்றால் இணைப்பைத் திறக்க வேண்டாம். வேறு எதுவும் நடக்காது.',
  },
  'reset-password': {
    subject: 'புதிய கடவுச்சொல் அமையுங்கள்',
    lead: 'புதிய கடவுச்சொல் அமைக்க, ஒரு மணி நேரத்துக்குள் இந்த இணைப்பைத் திறங்கள்:',
    end: 'நீங்கள் இதைக் கேட்கவில்லை என்றால் விட்டுவிடுங்கள். உங்கள் கடவுச்சொல் மாறாது.',
  },
  'already-registered': {
    subject: 'உங்களுக்கு ஏற்கெனவே கணக்கு உள்ளது',
    lead: 'இந்த முகவரியில் யாரோ பதிவு செய்ய முயன்றார்கள். இதற்கு ஏற்கெனவே கணக்கு உள்ளது. வழக்கம்போல உள்நுழையலாம். புதிய கடவுச்சொல் வேண்டுமென்றால், ஒரு மணி நேரத்துக்குள் இந்த இணைப்பைத் திறங்கள்:',
    end: 'அது நீங்கள் இல்லை என்றால் விட்டுவிடுங்கள். எதுவும் மாறவில்லை.',
  },
};

export const MAILS = { en, ta };
