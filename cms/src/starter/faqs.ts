export const FAQS: Record<`${'question' | 'answer'}${'' | 'Ta'}`, string>[] = [
  {
    question: 'How long does delivery take?',
    answer:
      'We pack your order in {processingDays} business days, and the courier takes {deliveryDays} business days more.\nWe are closed on {closedDays}.',
    questionTa: 'ஆர்டர் வந்து சேர எத்தனை நாள் ஆகும்?',
    answerTa:
      'உங்கள் ஆர்டரை {processingDays} வேலை நாட்களில் பார்சல் செய்வோம். கூரியரில் வந்து சேர மேலும் {deliveryDays} வேலை நாட்கள் ஆகும்.\nவிடுமுறை நாட்கள்: {closedDays}.',
  },
  {
    question: 'What does delivery cost?',
    answer:
      '{localFee} in {homeDistrict} district, {stateFee} in the rest of Tamil Nadu, and {nationalFee} elsewhere in India. You see the full price before you pay.\nOrders of {freeDeliveryAbove} or more travel free.',
    questionTa: 'டெலிவரிக் கட்டணம் எவ்வளவு?',
    answerTa:
      '{homeDistrict} மாவட்டத்துக்கு {localFee}, தமிழ்நாட்டின் பிற பகுதிகளுக்கு {stateFee}, பிற மாநிலங்களுக்கு {nationalFee}. பணம் செலுத்தும் முன்பே முழுத் தொகையும் தெரியும்.\n{freeDeliveryAbove} அல்லது அதற்கு மேல் வாங்கினால் டெலிவரி இலவசம்.',
  },
  {
    question: 'Where is my order?',
    answer: 'Sign in and open My Orders. Once the parcel has left us, its tracking number is there.',
    questionTa: 'என் ஆர்டர் எங்கே இருக்கிறது?',
    answerTa:
      'உள்நுழைந்து “என் ஆர்டர்கள்” பக்கத்தைத் திறங்கள். பார்சல் கிளம்பியதும் அதன் டிராக்கிங் எண் அங்கே இருக்கும்.',
  },
  {
    question: 'My parcel is damaged or has not come. What should I do?',
    answer:
      'Tell us within {damageReportDays} days, with your order number and a photo if you can. We will replace the goods or refund you.',
    questionTa: 'பார்சல் சேதமாக வந்தாலோ, வரவில்லை என்றாலோ என்ன செய்வது?',
    answerTa:
      '{damageReportDays} நாட்களுக்குள் ஆர்டர் எண்ணுடன் சொல்லுங்கள். முடிந்தால் ஒரு புகைப்படமும் அனுப்புங்கள். பொருளை மாற்றித் தருவோம் அல்லது பணத்தைத் திருப்பித் தருவோம்.',
  },
  {
    question: 'Can I return something?',
    answer:
      'Food cannot be returned.\nAnything else can come back unused within {returnDays} days of delivery.',
    questionTa: 'வாங்கிய பொருளைத் திருப்பித் தரலாமா?',
    answerTa:
      'உணவுப் பொருட்களைத் திருப்பித் தர முடியாது.\nமற்றவற்றை, பயன்படுத்தாமல் இருந்தால், கிடைத்த {returnDays} நாட்களுக்குள் திருப்பித் தரலாம்.',
  },
  {
    question: 'How long does the food keep?',
    answer: 'Each product’s page gives its shelf life, ingredients and allergens.',
    questionTa: 'பலகாரங்கள் எத்தனை நாள் கெடாமல் இருக்கும்?',
    answerTa:
      'எத்தனை நாள் இருக்கும், என்னென்ன சேர்த்துள்ளோம், எவை ஒவ்வாமை தரக்கூடும் என்பது ஒவ்வொரு பொருளின் பக்கத்திலும் உள்ளது.',
  },
  {
    question: 'Can I order a large quantity?',
    answer:
      'One order can have {maxQuantity} of each pack, unless its page gives another limit. For a wedding or an office, send us a message with the form at the foot of any page.',
    questionTa: 'மொத்தமாக ஆர்டர் செய்யலாமா?',
    answerTa:
      'ஒரு ஆர்டரில் ஒவ்வொரு பாக்கெட்டிலும் {maxQuantity} வரை வாங்கலாம். பொருளின் பக்கத்தில் வேறு வரம்பு இருந்தால் அதுவே பொருந்தும். திருமணத்துக்கோ அலுவலகத்துக்கோ வேண்டுமென்றால், பக்கத்தின் கீழே உள்ள படிவத்தில் எங்களுக்கு எழுதுங்கள்.',
  },
];
